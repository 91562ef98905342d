//go:build unix

package bench

import (
	"io/fs"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/pb33f/libopenapi/datamodel"
)

// parseOnly makes this test binary parse the file or folder that it names, and exit.
const parseOnly = "LROLINT_BENCH_PARSE"

func TestMain(m *testing.M) {
	if root := os.Getenv(parseOnly); root == "" {
		m.Run()
	} else if err := filepath.WalkDir(root, parse); err != nil {
		log.Print(err)
		os.Exit(2)
	}
}

func parse(path string, entry fs.DirEntry, err error) error {
	if err != nil || entry.IsDir() || filepath.Ext(path) == ".js" {
		return err
	}
	text, err := os.ReadFile(path)
	if err == nil {
		_, err = datamodel.ExtractSpecInfoWithConfig(text, &datamodel.DocumentConfiguration{BypassDocumentCheck: true, SkipJSONConversion: true})
	}
	return err
}

func bareParse(b *testing.B, path string, env ...string) *contender {
	b.Helper()
	self, err := os.Executable()
	if err != nil {
		b.Fatal(err)
	}
	return &contender{name: "libopenapi's parse alone", args: []string{self}, env: append(env, parseOnly+"="+path)}
}

// table prints a row for each input: what each contender took, and after the
// first, how many times as long.
func table(b *testing.B, inputs []string, contendersFor func(input string) []*contender) {
	b.Helper()
	for i, input := range inputs {
		contenders := contendersFor(input)
		if i == 0 {
			printHeading("Input", contenders)
		}
		race(b, contenders)
		cells := []string{filepath.Base(input), contenders[0].String()}
		for _, c := range contenders[1:] {
			cells = append(cells, c.beside(contenders[0]))
		}
		printRow(cells...)
	}
	b.ReportMetric(0, "ns/op")
}

func BenchmarkPeers(b *testing.B) {
	lrolint, vacuum := build(b), vacuum(b)
	table(b, specs(b), func(spec string) []*contender {
		contenders := []*contender{
			{name: "lrolint", args: []string{lrolint, "lint", spec}},
			bareParse(b, spec),
			{
				name: "Redocly, 1 rule", env: []string{"REDOCLY_TELEMETRY=off", "REDOCLY_SUPPRESS_UPDATE_NOTICE=true"},
				args: []string{fromNPM(b, ".bin/redocly"), "lint", "--config", local(b, "redocly.yaml"), spec},
			},
			{
				name: "Spectral, IPA-132",
				args: []string{fromNPM(b, ".bin/spectral"), "lint", "-r", fromNPM(b, "@mongodb-js/ipa-validation-ruleset/rulesets/IPA-132.yaml"), spec},
			},
		}
		if vacuum != "" {
			contenders = append(contenders, &contender{name: "vacuum, 3 rules", args: []string{vacuum, "lint", "-b", "-x", "--remote=false", "-r", local(b, "vacuum.yaml"), spec}})
		}
		return contenders
	})
}

func BenchmarkFolder(b *testing.B) {
	lrolint := build(b)
	table(b, []string{corpus(b)}, func(folder string) []*contender {
		parse := bareParse(b, folder, "GOMAXPROCS=1")
		parse.name += ", on one core"
		return []*contender{{name: "lrolint", args: []string{lrolint, "lint", folder}}, parse}
	})
}

func BenchmarkCommands(b *testing.B) {
	lrolint := build(b)
	table(b, specs(b), func(spec string) []*contender {
		var contenders []*contender
		add := func(args ...string) {
			contenders = append(contenders, &contender{name: strings.Join(args, " "), args: slices.Concat([]string{lrolint}, args, []string{spec})})
		}
		add("lint")
		for _, format := range []string{"json", "sarif", "github", "gitlab", "junit", "markdown"} {
			add("lint", "-f", format)
		}
		add("lint", "--convention", "operation-location")
		add("list")
		add("fix", "--unsafe", "--diff")
		return contenders
	})
}
