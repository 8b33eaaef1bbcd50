"""The site's side of the queue that static/js/outbox.js keeps on a phone."""
