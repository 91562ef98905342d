//go:build unix

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// lintInput writes a folder of specs of some size. The files are by name.
type lintInput struct {
	name         string
	small, large int
	files        func(size int) map[string]string
}

// BenchmarkLintGrowth times lint on inputs that could cost more than their size.
func BenchmarkLintGrowth(b *testing.B) {
	lrolint := build(b)
	fmt.Println("\n| Input | Sizes | Small | Large |\n|---|---|---|---|")
	for _, input := range []lintInput{
		{"Schemas on an allOf cycle", 300, 3000, allOfCycle},
		{"Specs that share a 1 MB file", 15, 150, sharingOneFile},
		{"Path items in a chain of merges", 1000, 10_000, mergeChain},
		{"Responses in a chain of references", 1000, 10_000, referenceChain},
		{"LROs, each with an exception in the config", 1000, 10_000, configExceptions},
		{"Paths, each listed under not-operations", 1000, 10_000, notOperations},
		{"Specs, each with an override", 300, 3000, overrides},
	} {
		var contenders []*contender
		for _, size := range []int{input.small, input.large} {
			dir := b.TempDir()
			for name, text := range input.files(size) {
				if err := os.WriteFile(filepath.Join(dir, name), []byte(text), 0o600); err != nil {
					b.Fatal(err)
				}
			}
			contenders = append(contenders, &contender{args: []string{lrolint, "lint", dir}})
		}
		race(b, contenders)
		printRow(input.name, fmt.Sprint(input.small, " and ", input.large), contenders[0].String(), contenders[1].beside(contenders[0]))
	}
	b.ReportMetric(0, "ns/op")
}

// repeated formats a text for each number below count. In it, %[1]d is the number
// and %[2]d the next one, which for the last is 0.
func repeated(count int, format string) string {
	var text strings.Builder
	for i := range count {
		fmt.Fprintf(&text, format, i, (i+1)%count)
	}
	return text.String()
}

func resourcePaths(schema string) string {
	get := "{responses: {200: {content: {application/json: {schema: {$ref: '" + schema + "'}}}}}}"
	return "  /things%[1]d:\n    get: " + get + "\n  /things%[1]d/{id}:\n    get: " + get + "\n    put: {responses: {202: {description: Started}}}\n"
}

func allOfCycle(size int) map[string]string {
	return map[string]string{"api.yaml": "openapi: 3.0.3\npaths:\n" + repeated(size, resourcePaths("#/components/schemas/S%[1]d")) +
		"components:\n  schemas:\n" + repeated(size, `    S%[1]d:
      allOf: [$ref: '#/components/schemas/S%[2]d']
      properties: {field%[1]d: {type: string}, next: {$ref: '#/components/schemas/S%[2]d'}}
`)}
}

// sharingOneFile gives each spec a schema from which all of the shared file can
// be reached. That file also holds an exception, so its references matter.
func sharingOneFile(size int) map[string]string {
	files := map[string]string{"shared.yaml": "components:\n  schemas:\n" + repeated(4000, `    S%[1]d:
      type: object
      description: One of the many schemas that the teams have in common.
      properties:
        id: {type: string, description: Names it.}
        next:
          $ref: '#/components/schemas/S%[2]d'
`) + "      x-xgen-IPA-exception: {xgen-IPA-132: It predates the guideline.}\n"}
	for i := range size {
		files[fmt.Sprintf("api%d.yaml", i)] = "openapi: 3.0.3\npaths:\n" + repeated(3, resourcePaths(fmt.Sprintf("shared.yaml#/components/schemas/S%d", i)))
	}
	return files
}

func mergeChain(size int) map[string]string {
	return map[string]string{"api.yaml": "openapi: 3.0.3\npaths:\n  /first: &item0 {get: {responses: {200: {}}}}\n" +
		strings.Replace(repeated(size, "  /things%[1]d: &item%[2]d {<<: *item%[1]d, x-own%[1]d: true}\n"), "&item0", "", 1)}
}

func referenceChain(size int) map[string]string {
	return map[string]string{"api.yaml": "openapi: 3.0.3\npaths:\n" + repeated(size, "  /things%[1]d: {post: {responses: {202: {$ref: '#/x-responses/R%[1]d'}}}}\n") +
		"x-responses:\n" + strings.Replace(repeated(size, "  R%[1]d: {$ref: '#/x-responses/R%[2]d'}\n"), "$ref: '#/x-responses/R0'", "description: Started", 1)}
}

const exposeRule = "IPA-132-lros-must-expose-an-operations-endpoint"

func configExceptions(size int) map[string]string {
	return map[string]string{
		"api.yaml":      "openapi: 3.0.3\npaths:\n" + repeated(size, "  /v1/things%[1]d/{id}: {put: {responses: {202: {description: Started}}}}\n"),
		".lrolint.yaml": "exceptions:\n" + repeated(size, "  - {rule: "+exposeRule+", path: '/v1/things%[1]d/**', reason: It is old.}\n"),
	}
}

func notOperations(size int) map[string]string {
	return map[string]string{
		"api.yaml":      "openapi: 3.0.3\npaths:\n" + repeated(size, "  /clinics%[1]d/operations/{id}: {put: {responses: {200: {description: Done}}}}\n"),
		".lrolint.yaml": "not-operations:\n" + repeated(size, "  - /clinics%[1]d/operations/**\n"),
	}
}

func overrides(size int) map[string]string {
	files := map[string]string{".lrolint.yaml": "overrides:\n" + repeated(size, "  - {specs: ['**/api%[1]d.*'], rules: {"+exposeRule+": off}}\n")}
	for i := range size {
		files[fmt.Sprintf("api%d.yaml", i)] = "openapi: 3.0.3\npaths: {/things: {post: {responses: {202: {description: Started}}}}}\n"
	}
	return files
}
