package files_test

import (
	"archive/zip"
	"bytes"
	"slices"
	"strings"
	"testing"

	"lrolint/internal/files"
)

func TestArchive(t *testing.T) {
	var packed bytes.Buffer
	writer := zip.NewWriter(&packed)
	for _, name := range []string{"har.har", "__MACOSX/._har.har", "body.json"} {
		member, _ := writer.Create(name)
		_, _ = member.Write([]byte("text of " + name))
	}
	_, _ = writer.CreateRaw(&zip.FileHeader{Name: "huge.json", UncompressedSize64: files.MaxSize})
	if err := writer.Close(); err != nil {
		t.Fatal(err)
	}
	archive, err := files.OpenArchive(packed.Bytes())
	if err != nil {
		t.Fatal(err)
	}
	if got := archive.Find(".har"); !slices.Equal(got, []string{"har.har"}) {
		t.Errorf("found %v", got)
	}
	for _, test := range [][2]string{{"body.json", "text of body.json"}, {"other.json", "no such file"}, {"../body.json", "outside"}, {"huge.json", "limit of 256 MiB"}} {
		text, err := archive.Read(test[0])
		if err != nil {
			text = []byte(err.Error())
		}
		if !strings.Contains(string(text), test[1]) {
			t.Errorf("%s: got %q, want %q", test[0], text, test[1])
		}
	}
	if _, err := files.OpenArchive(packed.Bytes()[:40]); err == nil {
		t.Error("a cut-off archive opens")
	}
}
