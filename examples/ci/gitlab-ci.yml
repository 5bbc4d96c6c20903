# Checks a student's lab on GitLab. Save it as .gitlab-ci.yml, beside rubric.yaml.
# Set the variable REFEREE_PACKAGE to the address of a tarball from `npm pack`.
lab:
  image: node:22-bookworm
  script:
    - apt-get update && apt-get install -y openjdk-17-jdk-headless
    - npm install --global --ignore-scripts "$REFEREE_PACKAGE"
    - referee grade src --rubric rubric.yaml --format junit --output report.xml
  artifacts:
    when: always
    reports: { junit: report.xml }
