# Written by `clspec generate`. Do not edit.
spec: "spec/dialects/clcpp.yaml"
dialect: "clcpp"
groups: []
examples: []
