#!/bin/sh
# Gradescope runs this once, as root, to build the autograder's image. docs/teachers/hand-ins.md says what goes into the zip.
set -eu

node_release=${NODE_RELEASE:-https://nodejs.org/dist/latest-v22.x}

export DEBIAN_FRONTEND=noninteractive
apt-get update
apt-get install -y --no-install-recommends openjdk-17-jdk-headless ca-certificates curl

# Ubuntu 22.04's own Node is version 12.
cd "$(mktemp -d)"
case $(uname -m) in aarch64) arch=arm64 ;; *) arch=x64 ;; esac
curl -fsSL "$node_release/SHASUMS256.txt" | grep -e "-linux-$arch\.tar\.gz$" >checksum
archive=$(awk '{print $2}' checksum)
curl -fsSLO "$node_release/$archive"
sha256sum --check checksum
tar -xzf "$archive" -C /usr/local --strip-components=1 --no-same-owner

# Grading opens no database, so nothing needs to be compiled.
npm install --global --ignore-scripts /autograder/source/tabletop-referee-*.tgz

# The student's code runs as this user, who cannot write the results.
useradd --system --create-home referee-grader

# A mistake in the rubric fails the build, and not a student. The run also compiles the grader's own Java, once.
trial=$(mktemp -d)
mkdir "$trial/submission" "$trial/results"
ln -s /autograder/source "$trial/source"
echo 'class Die {}' >"$trial/submission/Die.java"
AUTOGRADER_ROOT=$trial sh /autograder/source/run_autograder
