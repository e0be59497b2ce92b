---
drain_timeout: 200s
bin_dir: "{{ prefix }}/bin"
password: !vault |
  $ANSIBLE_VAULT;1.1;AES256
  3030
ports: { 80: http, 443: https }
