apiVersion: batch/v1
kind: CronJob
metadata:
  name: drain-preflight
  namespace: drain-preflight
spec:
  schedule: "17 3 * * *"
  concurrencyPolicy: Forbid
  jobTemplate:
    spec:
      backoffLimit: 1
      activeDeadlineSeconds: 900
      template:
        spec:
          serviceAccountName: drain-preflight
          restartPolicy: Never
          nodeSelector:
            kubernetes.io/os: linux
          securityContext:
            runAsNonRoot: true
            runAsUser: 65532
            runAsGroup: 65532
            seccompProfile:
              type: RuntimeDefault
          initContainers:
            - name: check
              image: drain-preflight
              args:
                # The tool that upgrades this cluster.
                - --profile=kubespray
                # A no-go must reach Prometheus, so only a check that cannot run fails the Job.
                - --fail-on=never
                - -o
                - table
                - -o
                - prometheus=/report/metrics.prom
              resources:
                requests: { cpu: 100m, memory: 128Mi }
                limits: { memory: 2Gi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: report, mountPath: /report }
          containers:
            - name: push
              image: curlimages/curl:8.11.1
              env:
                - name: PUSHGATEWAY
                  value: http://prometheus-pushgateway.monitoring.svc:9091
              args:
                - --fail-with-body
                - --no-progress-meter
                # PUT also drops the series of nodes that are gone.
                - --upload-file
                - /report/metrics.prom
                - $(PUSHGATEWAY)/metrics/job/drain-preflight
              resources:
                requests: { cpu: 10m, memory: 16Mi }
                limits: { memory: 64Mi }
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities: { drop: [ALL] }
              volumeMounts:
                - { name: report, mountPath: /report, readOnly: true }
          volumes:
            - name: report
              emptyDir: { medium: Memory, sizeLimit: 16Mi }
