package source

import (
	"errors"
	"fmt"
)

// Error says why a file, or a part of it, could not be checked.
type Error struct {
	File    *Names
	Line    int // 0 when the cause has no line
	Message string
}

func (e *Error) Error() string {
	if e.Line == 0 {
		return fmt.Sprintf("%s: %s", e.File.Name, e.Message)
	}
	return fmt.Sprintf("%s:%d: %s", e.File.Name, e.Line, e.Message)
}

// ErrorAt returns an error on the line that holds a byte offset.
func (f *File) ErrorAt(offset int, message string) *Error {
	return &Error{File: f.Names, Line: f.LineAt(offset), Message: message}
}

// Blame returns err as an Error. If err does not name a file yet, it names this one.
func Blame(file *Names, err error) *Error {
	if located, ok := errors.AsType[*Error](err); ok {
		return located
	}
	return &Error{File: file, Message: err.Error()}
}

// Join returns several errors as one, or nil if there are none.
func Join(faults []*Error) error {
	var errs []error
	for _, fault := range faults {
		errs = append(errs, fault)
	}
	return errors.Join(errs...)
}
