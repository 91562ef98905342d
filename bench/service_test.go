//go:build unix

package bench

import (
	"fmt"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"lrolint/internal/servicetest"
)

// BenchmarkTest runs "lrolint test" on services with 4 and with 40 long-running
// operations, four to a resource. Each operation's work takes 1.5 s.
func BenchmarkTest(b *testing.B) {
	lrolint := build(b)
	var contenders []*contender
	for _, collections := range []int{1, 10} {
		service := &servicetest.Service{Convention: "ipa-132", Collections: collections}
		server := httptest.NewServer(service)
		b.Cleanup(server.Close)
		spec := filepath.Join(b.TempDir(), "api.yaml")
		if err := os.WriteFile(spec, []byte(service.Spec()), 0o600); err != nil {
			b.Fatal(err)
		}
		contenders = append(contenders, &contender{name: fmt.Sprintf("%d LROs", 4*collections), args: []string{
			lrolint, "test", spec, "--url", server.URL + "/v2", "--param", "region=north",
			"-H", "Authorization: " + servicetest.Owner, "--stranger", "Authorization: " + servicetest.Stranger,
		}})
	}
	race(b, contenders)
	printHeading("Command", contenders)
	printRow("`test`", contenders[0].String(), contenders[1].beside(contenders[0]))
}
