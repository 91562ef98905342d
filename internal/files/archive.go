package files

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"path"
)

// Archive is a zip file in memory. All that is unpacked from it counts toward the
// size limit of one file.
type Archive struct {
	reader   *zip.Reader
	unpacked map[string][]byte
	size     int
}

// OpenArchive returns the archive with these bytes.
func OpenArchive(data []byte) (*Archive, error) {
	reader, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return nil, fmt.Errorf("the zip file is cut off or damaged (%w)", err)
	}
	return &Archive{reader: reader, unpacked: map[string][]byte{}}, nil
}

// Find returns the names of the members with an extension, hidden ones aside.
func (a *Archive) Find(extension string) []string {
	var names []string
	for _, member := range a.reader.File {
		if path.Ext(member.Name) == extension && path.Base(member.Name)[0] != '.' {
			names = append(names, member.Name)
		}
	}
	return names
}

// Read returns a member's text, which may not be valid.
func (a *Archive) Read(name string) ([]byte, error) {
	if text, ok := a.unpacked[name]; ok {
		return text, nil
	}
	member, err := a.reader.Open(name)
	if errors.Is(err, fs.ErrInvalid) {
		return nil, errors.New("it leads outside the zip file")
	} else if err != nil {
		return nil, plain(err)
	}
	defer member.Close()
	info, err := member.Stat()
	if err != nil {
		return nil, plain(err)
	}
	// The zip reader refuses a member that is larger than its header says.
	if size := info.Size(); size < 0 || size > int64(MaxSize-a.size) {
		return nil, errors.New("unpacked, the zip file is larger than the limit of 256 MiB")
	}
	text, err := ReadAll(member, info.Size())
	if err == nil {
		a.unpacked[name], a.size = text, a.size+len(text)
	}
	return text, err
}
