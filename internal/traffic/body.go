package traffic

import (
	"bytes"
	"encoding/json"
	"errors"
	"strings"

	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Reasons why something could not be checked.
const (
	NotRecorded = "body not recorded"
	CutOff      = "body cut off"
	NotAnswered = "poll or read not answered 2xx"
	NoEnd       = "no poll shows a terminal status of the convention"
)

// bodies gathers JSON texts into one document. The parser reserves memory for
// each call, far more than a small body needs.
type bodies struct {
	text    bytes.Buffer
	targets []**tree.Node
}

// add has parse set target to the body, or to a missing node if it is not JSON.
func (b *bodies) add(body []byte, target **tree.Node) {
	b.text.WriteString(`{"json":`)
	if json.Compact(&b.text, body) != nil {
		b.text.Truncate(b.text.Len() - len(`"json":`))
	}
	b.text.WriteString("},\n")
	b.targets = append(b.targets, target)
}

func (b *bodies) parse(names *source.Names) error {
	text := `{"bodies":[` + strings.ToValidUTF8(b.text.String(), "\ufffd") + "{}]}"
	doc, err := tree.Parse(&source.File{Names: names, Text: []byte(text)})
	if err != nil {
		return errors.New("a recorded body cannot be read: " + source.Blame(names, err).Message)
	}
	for i, item := range doc.Root.Get("bodies").Items()[:len(b.targets)] {
		*b.targets[i] = item.Get("json")
	}
	return nil
}
