"""The site's pages, as plain function views."""
