# Written by `clspec generate`. Do not edit.
spec: "spec/language/memory-model.yaml"
groups: []
examples: []
