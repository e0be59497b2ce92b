about: Room for each change of test_what_if.py, which has a namespace to itself. Only n1 has a GPU label.
nodes:
  n1: {cpu: 8, zone: a, labels: {gpu: "yes"}}
  n2: {cpu: 8, zone: b}
  n3: {cpu: 8, zone: b}
steps: []
