"""Turn the notebooks into slides, PDFs, a site and a handout. Not installed with the library."""
