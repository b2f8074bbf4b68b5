project:
  type: website
  output-dir: _docs

filters: [checks.lua]

format:
  html:
    theme: cosmo
    toc: true
    css: styles.css
    code-overflow: wrap
    html-math-method: mathml

website:
  title: clustab
  page-navigation: true
  sidebar:
    style: floating
    search: true
    collapse-level: 1
    contents:
      - index.ipynb
      - section: Tutorials
        contents: tutorials/*
      - notation.ipynb
      - section: The limits of clustering
        contents: limits/*
      - section: Stability
        contents: stability/*
      - section: Preparing the data
        contents: data/*
      - section: The engine
        contents: engine/*
      - section: The result
        contents: result/*
      - section: Reference
        contents: interface/*
      - section: Guarantees
        contents: guarantees/*
      - benchmarks.ipynb
      - 99_api.ipynb
      - section: "Appendix: reading files"
        contents: files/*
      - section: "Appendix: kernels and plumbing"
        contents: common/*
