package traffic

import (
	"bytes"
	"encoding/json/jsontext"
	"strconv"
)

// scanner walks JSON in one pass, without building a tree or copying what it
// skips. After a syntax error, which it keeps in err, it finds nothing more.
type scanner struct {
	decoder jsontext.Decoder
	input   bytes.Buffer
	err     error
	words   map[string]string // see word
}

// reset starts on a text. Recorders copy a server's bytes into strings as they
// are, so a string need not be valid Unicode.
func (s *scanner) reset(text []byte) {
	s.input, s.err = *bytes.NewBuffer(text), nil
	s.decoder.Reset(&s.input, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
}

// offset returns the offset just past what was last read.
func (s *scanner) offset() int { return int(s.decoder.InputOffset()) }

// raw reads the next value, and returns it as it is written.
func (s *scanner) raw() (value jsontext.Value) {
	if s.err == nil {
		value, s.err = s.decoder.ReadValue()
	}
	return value
}

// object calls read with each key of the next value, and skips the key's value
// unless read has consumed it. It returns the offset at which the object starts.
func (s *scanner) object(read func(key []byte)) (start int) {
	if !s.enter('{') {
		return s.offset()
	}
	start = s.offset() - 1
	for s.more('}') {
		key := unquote(s.raw())
		before := s.offset()
		if read(key); s.offset() == before {
			s.raw()
		}
	}
	return start
}

// list calls read, which must consume a value, for each item of the next value.
// It reports whether that value is a list.
func (s *scanner) list(read func()) bool {
	isList := s.enter('[')
	for isList && s.more(']') {
		read()
	}
	return isList
}

// enter reads an opening bracket. If the next value has another, it skips that value.
func (s *scanner) enter(opener jsontext.Kind) bool {
	if s.err != nil || s.decoder.PeekKind() != opener {
		s.raw()
		return false
	}
	_, s.err = s.decoder.ReadToken()
	return s.err == nil
}

// more reports whether another member follows. If not, it reads the closing bracket.
func (s *scanner) more(closer jsontext.Kind) bool {
	if s.err == nil && s.decoder.PeekKind() == closer {
		_, s.err = s.decoder.ReadToken()
		return false
	}
	return s.err == nil
}

// text reads a string or another scalar. Null is "".
func (s *scanner) text() string { return string(unquote(s.raw())) }

// word is text for a value that recurs in most entries, such as a header's name.
// Equal ones share one string.
func (s *scanner) word() string {
	const maxWords = 4096
	text := unquote(s.raw())
	word, isKnown := s.words[string(text)]
	if !isKnown {
		if len(s.words) == maxWords {
			clear(s.words)
		}
		word = string(text)
		s.words[word] = word
	}
	return word
}

// number reads a number, which may be written as a string. Anything else is 0.
func (s *scanner) number() float64 {
	number, _ := strconv.ParseFloat(string(unquote(s.raw())), 64)
	return number
}

// unquote returns a string's content, nil for null, and any other value as it is.
// The result may share memory with the value.
func unquote(value jsontext.Value) []byte {
	switch kind := value.Kind(); {
	case kind == 'n':
		return nil
	case kind != '"':
		return value
	case bytes.IndexByte(value, '\\') < 0:
		return value[1 : len(value)-1]
	}
	text, _ := jsontext.AppendUnquote(make([]byte, 0, len(value)), value) // what is not Unicode becomes U+FFFD
	return text
}
