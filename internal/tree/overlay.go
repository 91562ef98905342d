package tree

import (
	"fmt"

	"github.com/pb33f/libopenapi"
	"github.com/pb33f/libopenapi/overlay"

	"lrolint/internal/source"
)

// ApplyOverlay returns, as YAML, what an OpenAPI Overlay makes of a file. An
// action whose target matches nothing is an error.
func ApplyOverlay(text []byte, to *source.File) ([]byte, error) {
	parsed, err := libopenapi.NewOverlayDocument(text)
	if err != nil {
		return nil, err
	}
	result, err := overlay.Apply(to.Text, parsed)
	if err != nil {
		return nil, err
	}
	if len(result.Warnings) > 0 {
		return nil, fmt.Errorf("%s: %s", result.Warnings[0].Target, result.Warnings[0].Message)
	}
	return result.Bytes, nil
}
