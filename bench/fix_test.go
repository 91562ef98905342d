//go:build unix

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// fixInputs are generators of files, by name, that grow with a count.
var fixInputs = []struct {
	name         string
	small, large int
	files        func(count int) map[string]string
}{
	{"specs that share one 1 MB file", 15, 150, specsSharingAFile},
	{"specs in a ring", 100, 1000, specsInARing},
	{"operations whose new ids collide", 1000, 10000, collidingOperations},
	{"paths in files of their own, each with a code sample", 200, 2000, splitSpec},
}

// BenchmarkFixScale times fix on each input at two sizes, the second ten times the first.
func BenchmarkFixScale(b *testing.B) {
	lrolint := build(b)
	fmt.Println()
	printRow("Input", "Count", "fix --unsafe --diff", "Count", "fix --unsafe --diff")
	fmt.Println("|---|---|---|---|---|")
	for _, input := range fixInputs {
		contenderFor := func(count int) *contender {
			dir := b.TempDir()
			for name, text := range input.files(count) {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
					b.Fatal(err)
				}
			}
			return &contender{args: []string{lrolint, "fix", "--unsafe", "--diff", dir}}
		}
		small, large := contenderFor(input.small), contenderFor(input.large)
		race(b, []*contender{small, large})
		printRow(input.name, fmt.Sprint(input.small), small.String(), fmt.Sprint(input.large), large.beside(small))
	}
	b.ReportMetric(0, "ns/op")
}

// specToFix has one LRO, whose 202 and whose resource's schema are given as references.
func specToFix(accepted, schema string) string {
	return fmt.Sprintf(`openapi: 3.0.3
paths:
  /orders:
    post:
      operationId: createOrder
      responses:
        "202": {$ref: "%s"}
        "400": {description: Refused.}
  /orders/{id}:
    get:
      operationId: getOrder
      responses:
        "200": {description: The order., content: {application/json: {schema: {$ref: "%s"}}}}
components:
  responses:
    Accepted: {description: Accepted.}
  schemas:
    Order: {type: object}
`, accepted, schema)
}

func specsSharingAFile(count int) map[string]string {
	var shared strings.Builder
	shared.WriteString("responses:\n  Accepted:\n    description: Accepted.\nschemas:\n")
	for i := 0; shared.Len() < 1<<20; i++ {
		fmt.Fprintf(&shared, "  S%d:\n    type: object\n    properties:\n      name:\n        type: string\n      first:\n        $ref: \"#/schemas/S%d\"\n", i, i%2)
	}
	files := map[string]string{"shared.yaml": shared.String()}
	for i := range count {
		files[fmt.Sprintf("api%d.yaml", i)] = specToFix("shared.yaml#/responses/Accepted", fmt.Sprintf("shared.yaml#/schemas/S%d", i))
	}
	return files
}

func specsInARing(count int) map[string]string {
	files := map[string]string{}
	for i := range count {
		next := fmt.Sprintf("api%d.yaml#/components", (i+1)%count)
		files[fmt.Sprintf("api%d.yaml", i)] = specToFix(next+"/responses/Accepted", next+"/schemas/Order")
	}
	return files
}

// splitSpec is laid out as "redocly split" does it. Its code samples are references to files that are not YAML.
func splitSpec(count int) map[string]string {
	var spec strings.Builder
	spec.WriteString("openapi: 3.0.3\npaths:\n")
	files := map[string]string{}
	for i := range count {
		fmt.Fprintf(&spec, "  /orders%d: {$ref: path%d.yaml}\n", i, i)
		files[fmt.Sprintf("path%d.yaml", i)] = fmt.Sprintf("post:\n  x-codeSamples:\n    - source: {$ref: sample%d.sh}\n  responses:\n    \"202\": {description: Accepted.}\n", i)
		files[fmt.Sprintf("sample%d.sh", i)] = "curl \\\n  -H 'Accept: application/json' \\\n  -H 'X-Id: 1'\n"
	}
	files["api.yaml"] = spec.String()
	return files
}

// collidingOperations differ only in their version prefix, which no operation id mentions.
func collidingOperations(count int) map[string]string {
	var spec strings.Builder
	spec.WriteString("openapi: 3.0.3\npaths:\n")
	for i := range count {
		fmt.Fprintf(&spec, "  /v%d/orders:\n    post:\n      responses:\n        \"202\": {description: Accepted.}\n        \"400\": {description: Refused.}\n", i)
	}
	return map[string]string{"api.yaml": spec.String()}
}
