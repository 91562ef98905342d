package traffic

import (
	"bytes"
	"encoding/base64"
	"encoding/json"
	"errors"
	"io"
	"strconv"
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

// Content returns the response's body, or else why it is no evidence.
func (e *Exchange) Content() (body []byte, unchecked string) {
	content := e.Entry.Get("response").Get("content")
	text := content.Get("text")
	size, _ := strconv.Atoi(content.Get("size").Text()) // unknown counts as 0
	length := e.Header("Content-Length")
	if text.Text() == "" {
		if size > 0 || length != "0" && (length != "" || !text.HasValue()) {
			return nil, NotRecorded
		}
		return nil, ""
	}
	body = []byte(text.Text())
	if content.Get("encoding").Text() == "base64" {
		var err error
		if body, err = base64.StdEncoding.DecodeString(text.Text()); err != nil {
			return nil, CutOff
		}
	}
	// Only the server's own count shows that it sent broken JSON: a recorder may
	// give the size of the part that it kept.
	isWhole, isShort := length == strconv.Itoa(len(body)), len(body) < size
	body = bytes.TrimPrefix(body, []byte("\ufeff"))
	if !isWhole && !json.Valid(body) && (isShort || endsEarly(body)) {
		return nil, CutOff
	}
	return body, ""
}

func endsEarly(body []byte) bool {
	return errors.Is(json.NewDecoder(bytes.NewReader(body)).Decode(new(json.RawMessage)), io.ErrUnexpectedEOF)
}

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
