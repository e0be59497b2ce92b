//! The fields that are kept of workload controllers and HorizontalPodAutoscalers.

use super::wire::wire;
use super::{
    Amount, Annotations, ClaimTemplate, Condition, LabelSelector, Labels, Metadata, PodSpec,
    Program, Reference, Text, Time,
};

wire! {
    /// A Deployment, ReplicaSet, StatefulSet, DaemonSet, ReplicationController or Job.
    struct Controller {
        kind: Text,
        metadata: Metadata,
        spec: ControllerSpec,
        status: ControllerStatus,
        programs: Vec<Program>,
    }

    struct ControllerSpec {
        replicas: Option<i64>,
        /// Kept, like `service_name`, because an apply cannot change it.
        selector: Option<Box<LabelSelector>>,
        service_name: Text,
        template: PodTemplate,
        min_ready_seconds: i64,
        paused: bool,
        pod_management_policy: Text,
        strategy: UpdateStrategy,
        update_strategy: UpdateStrategy,
        ordinals: Ordinals,
        volume_claim_templates: Vec<ClaimTemplate>,
        parallelism: Option<i64>,
        completions: Option<i64>,
        active_deadline_seconds: Option<i64>,
        ttl_seconds_after_finished: Option<i64>,
        max_failed_indexes: Option<i64>,
        suspend: Option<bool>,
        backoff_limit: Option<i64>,
        backoff_limit_per_index: Option<i64>,
        pod_replacement_policy: Text,
        pod_failure_policy: Option<PodFailurePolicy>,
    }

    struct Ordinals {
        start: i64,
    }

    struct TemplateMetadata {
        labels: Labels,
        annotations: Annotations,
    }

    struct PodTemplate {
        metadata: TemplateMetadata,
        spec: PodSpec,
    }

    struct UpdateStrategy {
        r#type: Text,
        rolling_update: Option<RollingUpdate>,
    }

    struct RollingUpdate {
        partition: i64,
        max_surge: Option<Amount>,
        max_unavailable: Option<Amount>,
    }

    struct PodFailurePolicy {
        rules: Vec<PodFailureRule>,
    }

    struct PodFailureRule {
        action: Text,
        on_pod_conditions: Vec<Condition>,
    }

    struct ControllerStatus {
        update_revision: Text,
        conditions: Vec<Condition>,
        start_time: Option<Time>,
        failed: i64,
        succeeded: i64,
        /// Such as `1,3-5`.
        failed_indexes: Text,
        current_replicas: i64,

        replicas: i64,
        current_number_scheduled: i64,
        desired_number_scheduled: i64,
    }

    struct Autoscaler {
        metadata: Metadata,
        spec: AutoscalerSpec,
        status: AutoscalerStatus,
    }

    struct AutoscalerStatus {
        desired_replicas: i64,
        current_metrics: Vec<Metric>,
        conditions: Vec<Condition>,
    }

    struct AutoscalerSpec {
        scale_target_ref: Reference,
        min_replicas: Option<i64>,
        max_replicas: i64,
        metrics: Vec<Metric>,
        behavior: ScalingBehavior,
    }

    /// Only one of CPU or memory is kept.
    struct Metric {
        resource: ResourceMetric,
    }

    struct ResourceMetric {
        name: Text,
        target: MetricValue,
        current: MetricValue,
    }

    struct MetricValue {
        average_utilization: Option<i64>,
    }

    struct ScalingBehavior {
        scale_down: ScalingRules,
    }

    struct ScalingRules {
        select_policy: Text,
    }
}
