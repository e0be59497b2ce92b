# `drains` has the hosts that each command which drains must reach, in order. `etcd` has those whose
# etcd some command must upgrade.
- about: Dedicated etcd hosts are reached.
  tool: kubespray
  inventory: dedicated-etcd.ini
  run: --snapshot untouched.json -i dedicated-etcd.ini --batch cp1 --batch cp2 --batch w1,w2,w3,w4,w5,w6 --batch w7
  drains: [[cp1, cp2], [w1, w2, w3, w4, w5, w6], [w7]]
  etcd: [etcd1, etcd2, etcd3]
- about: A worker that runs etcd is drained in its own batch.
  tool: kubespray
  inventory: etcd-on-worker.ini
  run: --snapshot untouched.json -i etcd-on-worker.ini --batch cp1 --batch cp2 --batch w1,w2,w3,w4,w5,w6 --batch w7
  drains: [[cp1, cp2], [w1, w2, w3, w4, w5, w6], [w7]]
  etcd: [cp1, cp2, w7]
- about: The same holds where the check was given no inventory.
  tool: kubespray
  inventory: etcd-on-worker.ini
  run: --snapshot untouched.json --batch cp1 --batch cp2 --batch w1,w2,w3,w4,w5,w6 --batch w7
  drains: [[cp1, cp2], [w1, w2, w3, w4, w5, w6], [w7]]
  etcd: [cp1, cp2, w7]
- about: Resuming drains no node that is done, and reaches dedicated etcd hosts.
  tool: kubespray
  inventory: dedicated-etcd.ini
  run: --snapshot cp1-done.json -i dedicated-etcd.ini --resume
  drains: [[cp2, w1, w2, w3, w4, w5, w6, w7]]
  etcd: [etcd1, etcd2, etcd3]
- about: The same holds where the check was given no inventory.
  tool: kubespray
  inventory: dedicated-etcd.ini
  run: --snapshot cp1-done.json --resume
  drains: [[cp2, w1, w2, w3, w4, w5, w6, w7]]
  etcd: [etcd1, etcd2, etcd3]
- about: The RKE2 role gets its first server, and tells by itself that this one needs no drain.
  tool: rke2
  inventory: rke2.ini
  run: --snapshot cp1-done.json -i rke2.ini --resume
  drains: [[cp1, cp2, w1, w2, w3, w4, w5, w6, w7]]
  etcd: []
