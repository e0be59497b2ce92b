id: image-retired
severity: warning
subject: removal
check: retired-images
causedBy: [image]
when: removal.kind == 'image'
message: >-
  {{ workload.id }} runs {{ removal.name }}, which a fresh node may not be able to pull. {{
  removal.cause }}
explanation: >-
  A node keeps an image in its cache long after the registry has dropped it. A node that is replaced
  or reimaged has no cache.
fixes:
  - advice: Take the image from {{ removal.instead }}.
examples:
  - matches: true
    facts: {removal.kind: image}
