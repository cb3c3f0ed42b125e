"""One file a figure: state in, Plotly figure out."""
