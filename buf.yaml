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
    - FIELD_NO_DELETE_UNLESS_NAME_RESERVED
    - FIELD_NO_DELETE_UNLESS_NUMBER_RESERVED
  # A field of a call between our own services may go, if nothing can take its place.
  ignore_only:
    FIELD_NO_DELETE:
      - proto/ladders/prize/v1/campaign.proto
