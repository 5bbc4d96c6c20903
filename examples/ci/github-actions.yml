# Checks a student's lab on GitHub. Save it as .github/workflows/lab.yml, with rubric.yaml at the repository's root.
# Set the variable REFEREE_PACKAGE to the address of a tarball from `npm pack`.
on: push
jobs:
  lab:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with: { node-version: 22 }
      - uses: actions/setup-java@v4
        with: { distribution: temurin, java-version: 21 }
      - run: npm install --global --ignore-scripts "${{ vars.REFEREE_PACKAGE }}"
      - run: referee grade src --rubric rubric.yaml
