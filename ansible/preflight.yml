---
- name: Check the drains before the upgrade
  # Under --limit a play on localhost would be skipped, and the upgrade would run unchecked.
  hosts: all
  gather_facts: false
  tags: [always]
  roles:
    - drain_preflight
