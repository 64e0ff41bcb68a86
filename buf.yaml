version: v2
modules:
  - path: proto
lint:
  use:
    - STANDARD
    - COMMENTS
breaking:
  use:
    - FILE
  # Release 1.0 had no file options. Its C# and Java names were these same ones by default, and Go had none.
  except:
    - FILE_SAME_CSHARP_NAMESPACE
    - FILE_SAME_GO_PACKAGE
    - FILE_SAME_JAVA_PACKAGE
