---
# Only comments.
