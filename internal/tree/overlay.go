package tree

import (
	"bytes"
	"fmt"

	"github.com/pb33f/go-yaml"
	"github.com/pb33f/libopenapi"
	"github.com/pb33f/libopenapi/overlay"

	"lrolint/internal/source"
)

// ApplyOverlay returns, as YAML, what an OpenAPI Overlay makes of a file. An
// action whose target matches nothing is an error.
func ApplyOverlay(text []byte, to *source.File) ([]byte, error) {
	actions, err := libopenapi.NewOverlayDocument(text)
	if err != nil {
		return nil, err
	}
	target, err := plainText(to)
	if err != nil {
		return nil, err
	}
	result, err := overlay.Apply(target, actions)
	if err != nil {
		return nil, err
	}
	if len(result.Warnings) > 0 {
		return nil, fmt.Errorf("%s: %s", result.Warnings[0].Target, result.Warnings[0].Message)
	}
	return result.Bytes, nil
}

// plainText returns a file's data as text that libopenapi reads without masking.
func plainText(file *source.File) ([]byte, error) {
	if masked, _ := mask(file.Text); bytes.Equal(masked, file.Text) {
		return file.Text, nil
	}
	doc, err := Parse(file)
	if err != nil {
		return nil, err
	}
	return yaml.Marshal(doc.Root.value)
}
