"""Everything that is drawn. It runs at build time, and the page gets the SVG."""
