"""The daily expedition: one deal and one run of dice for everyone, played alone and judged by the guide."""
