package spec

import (
	"bufio"
	"bytes"
	"encoding/json/jsontext"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"
	"sync"

	"lrolint/internal/tree"
)

// Signs are the keys of a file that suggest that it is meant to be a spec. They
// are found without building a tree, so that a search can pass over large data
// files, and can tell a broken spec from a broken file of another kind.
type Signs struct {
	versionKey    bool // openapi or swagger, at the top level
	versionNumber bool // its value starts with a digit other than 0
	paths         bool // at the top level

	path, method, responses, ref bool // at any depth; a path is a key that starts with a slash
}

// HasVersion reports whether the file says that it is a spec. Other tools'
// settings use the same two keys, but for switches and file names.
func (s Signs) HasVersion() bool { return s.versionNumber || s.versionKey && s.paths }

// HasOperations reports whether the file has OpenAPI's paths and responses, or
// a reference that may lead to them.
func (s Signs) HasOperations() bool { return s.paths && (s.method && s.responses || s.path && s.ref) }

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
		case count%2 == 1:
			key := token.String()
			if signs.add(key, depth == 1, false); depth == 1 {
				section = strings.ToLower(key)
			}
		case depth == 1 && (section == "openapi" || section == "swagger"):
			signs.add(section, true, strings.IndexAny(token.String(), "123456789") == 0)
		}
	}
	return signs, nil
}

// signKey matches a key that Signs has a field for, and the digit that may start its value.
var signKey = sync.OnceValue(func() *regexp.Regexp {
	return regexp.MustCompile(`(?:^|[\s{,])['"“]?((?i:openapi|swagger|paths|` + strings.Join(methodKeys, "|") + `)|responses|\$ref|/[^\s'"]*)` +
		`['"”]?[ \t]*:[ \t]*(?:[&!]\S+ +)?['"]?([1-9]?)`)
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
		line = bytes.TrimPrefix(line, []byte("--- "))
		content := bytes.TrimLeft(line, " \t")
		if len(content) == 0 || content[0] == '#' || content[0] == '%' || string(content) == "---" {
			continue
		}
		indent := len(line) - len(content)
		if top < 0 {
			top, isJSON = indent, bytes.Contains(content, []byte(`{"`)) && !bytes.Contains(content, []byte(": {"))
		}
		isJSON = isJSON || indent <= top && opensJSON(content)
		if (isJSON || indent <= top || signs.paths) && signs.mayGain(content) {
			for _, match := range signKey().FindAllSubmatchIndex(content, -1) {
				signs.add(string(content[match[2]:match[3]]), isJSON || indent <= top && match[0] == 0, match[5] > match[4])
			}
		}
	}
	return signs, lines.Err()
}

// opensJSON reports whether a line starts an object, perhaps after a program's
// output. A template's {{ and the value of a YAML key do not count.
func opensJSON(line []byte) bool {
	return line[0] == '{' && !bytes.HasPrefix(line, []byte("{{")) || bytes.HasSuffix(line, []byte("{")) && !bytes.ContainsRune(line, ':')
}

// mayGain reports whether a line could hold a sign that has not been seen. It
// keeps the slow regular expression off nearly all of a large data file.
func (s Signs) mayGain(line []byte) bool {
	line = bytes.ToLower(line)
	has := func(word string) bool { return bytes.Contains(line, []byte(word)) }
	if has("openapi") || has("swagger") {
		return true
	}
	if !s.paths {
		return has("paths")
	}
	return !s.path && has("/") || !s.method && slices.ContainsFunc(methodKeys, has) || !s.responses && has("responses") || !s.ref && has("$ref")
}

// add notes a key. hasNumber is that of Signs.versionNumber.
func (s *Signs) add(key string, isTop, hasNumber bool) {
	s.path, s.method = s.path || isPath(key), s.method || methodOf(key) != ""
	s.responses, s.ref = s.responses || key == "responses", s.ref || key == "$ref"
	switch {
	case !isTop:
	case strings.EqualFold(key, "paths"):
		s.paths = true
	case strings.EqualFold(key, "openapi") || strings.EqualFold(key, "swagger"):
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
