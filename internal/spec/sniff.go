package spec

import (
	"bufio"
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"io"
	"regexp"
	"strings"
	"sync"

	"lrolint/internal/tree"
)

// Signs are the keys of a file that suggest that it is meant to be a spec. They
// are found without building a tree, so that a search can pass over large data
// files, and can tell a broken spec from a broken file of another kind.
type Signs struct {
	versionKey    bool // openapi or swagger, at the top level
	versionNumber bool // its value starts with a digit
	paths         bool // at the top level
	path          bool // a key that starts with a slash
	responses     bool // or a $ref, which may lead to them
}

// HasVersion reports whether the file says that it is a spec. Other tools'
// settings use the same two keys, but for switches and file names.
func (s Signs) HasVersion() bool { return s.versionNumber || s.versionKey && s.paths }

// HasOperations reports whether the file has OpenAPI's paths and responses.
func (s Signs) HasOperations() bool { return s.paths && s.path && s.responses }

// Sniff reads a file for its Signs. It calls open a second time if the file is not JSON.
func Sniff(open func() (io.ReadCloser, error)) (signs Signs, err error) {
	for _, sniff := range []func(io.Reader) (Signs, error){sniffJSON, sniffLines} {
		var text io.ReadCloser
		if text, err = open(); err != nil {
			break
		}
		signs, err = sniff(text)
		if text.Close(); err == nil {
			break
		}
	}
	return signs, err
}

// sniffJSON is exact, but fails on anything except a sequence of JSON values.
func sniffJSON(text io.Reader) (signs Signs, err error) {
	decoder, section := tree.NewJSONSkimmer(text), ""
	for !signs.versionNumber {
		token, err := decoder.ReadToken()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			return signs, err
		}
		depth := decoder.StackDepth()
		switch kind, count := decoder.StackIndex(depth); {
		case kind != jsontext.KindBeginObject || count == 0 || depth > 1 && section != "paths":
		case depth == 1 && count%2 == 1:
			section = strings.ToLower(token.String())
			signs.paths = signs.paths || section == "paths"
		case depth == 1 && (section == "openapi" || section == "swagger"):
			signs.versionKey, signs.versionNumber = true, strings.IndexAny(token.String(), "0123456789") == 0
		case count%2 == 1:
			name := token.String()
			signs.path = signs.path || depth == 2 && isPath(name)
			signs.responses = signs.responses || name == "responses" || name == "$ref"
		}
	}
	return signs, nil
}

// signKey matches a key that Signs has a field for, and the digit that may start its value.
var signKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s{,])['"“]?((?i:openapi|swagger|paths)|responses|\$ref|/[^\s'"]*)['"”]?[ \t]*:\s*(?:[&!]\S+ +)?['"]?(\d?)`)
})

// sniffLines reads YAML, and text that is too broken to parse. An indented key
// of YAML is not at the top level: it may belong to a spec that a manifest quotes.
// In broken JSON there is no telling, so every key counts.
func sniffLines(text io.Reader) (signs Signs, err error) {
	lines := bufio.NewScanner(text)
	lines.Split(scanShortLines)
	top, isJSON := -1, false
	for !signs.versionNumber && lines.Scan() {
		// Zero bytes are those of UTF-16 or UTF-32 that has no byte-order mark.
		line := bytes.TrimPrefix(bytes.TrimLeft(lines.Bytes(), "\x00"), []byte("\ufeff"))
		if bytes.IndexByte(line, 0) >= 0 {
			line = bytes.ReplaceAll(line, []byte{0}, nil)
		}
		content := bytes.TrimLeft(line, " \t")
		if len(content) == 0 || content[0] == '#' || content[0] == '%' || string(content) == "---" {
			continue
		}
		indent := len(line) - len(content)
		if top < 0 {
			top, isJSON = indent, bytes.Contains(content, []byte(`{"`)) && !bytes.Contains(content, []byte(": {"))
		}
		isJSON = isJSON || indent <= top && content[0] == '{' && !bytes.HasPrefix(content, []byte("{{"))
		if (isJSON || indent <= top || signs.paths) && signs.mayGain(content) {
			for _, match := range signKey().FindAllSubmatchIndex(content, -1) {
				signs.add(strings.ToLower(string(content[match[2]:match[3]])), isJSON || indent <= top && match[0] == 0, match[5] > match[4])
			}
		}
	}
	return signs, lines.Err()
}

// mayGain reports whether a line could hold a sign that has not been seen. It
// keeps the slow regular expression off nearly all of a large data file.
func (s Signs) mayGain(line []byte) bool {
	has := func(word string) bool { return bytes.Contains(line, []byte(word)) }
	line = bytes.ToLower(line)
	return has("openapi") || has("swagger") || !s.paths && has("paths") ||
		s.paths && (!s.path && has("/") || !s.responses && (has("responses") || has("$ref")))
}

func (s *Signs) add(key string, isTop, hasNumber bool) {
	switch {
	case isPath(key):
		s.path = true
	case key == "responses" || key == "$ref":
		s.responses = true
	case !isTop:
	case key == "paths":
		s.paths = true
	default:
		s.versionKey, s.versionNumber = true, s.versionNumber || hasNumber
	}
}

// scanShortLines splits at any line break, and cuts a line that fills the scanner's buffer.
func scanShortLines(data []byte, atEOF bool) (advance int, line []byte, err error) {
	if end := bytes.IndexAny(data, "\r\n"); end >= 0 {
		return end + 1, data[:end], nil
	}
	if len(data) > 0 && atEOF || len(data) >= bufio.MaxScanTokenSize/2 {
		return len(data), data, nil
	}
	return 0, nil, nil
}
