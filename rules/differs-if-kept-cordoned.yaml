id: differs-if-kept-cordoned
severity: warning
subject: cluster
when: size(drain.worseIfKeptCordoned) + size(drain.betterIfKeptCordoned) > 0
message: This check assumes that each node is uncordoned before the next is drained
why: >-
  One `kubectl drain` of all of them keeps them cordoned, which gives {{
  size(drain.worseIfKeptCordoned) > 0 ? 'a worse' : 'a better' }} verdict for {{
  size(drain.worseIfKeptCordoned) > 0 ? drain.worseIfKeptCordoned : drain.betterIfKeptCordoned }}.
  If that is what you run, check with --keep-cordoned
explanation: >-
  `kubectl drain a b` cordons both nodes first and leaves them so, where an upgrade tool brings
  each node back.
examples:
  - matches: true
    facts: {drain.worseIfKeptCordoned: [w2]}
  - matches: false
