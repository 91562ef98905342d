package spec

import (
	"slices"
	"strings"

	"lrolint/internal/tree"
)

// BasePaths returns what precedes a path in the URLs of its servers and of its
// operations' servers, with each variable that has a default replaced by it.
func (d *Document) BasePaths(path *Path) []string {
	if d.Version == Swagger2 {
		return d.Root.Get("basePath").Texts()
	}
	servers := d.Get(path.Item, "servers").Items()
	if len(servers) == 0 {
		servers = d.Get(d.Root, "servers").Items()
	}
	for _, op := range path.Operations {
		servers = slices.Concat(servers, d.Get(op.Node, "servers").Items())
	}
	bases := make([]string, len(servers))
	for i, server := range servers {
		bases[i] = pathOfServer(d.Resolve(server))
	}
	return bases
}

func pathOfServer(server *tree.Node) string {
	address := server.Get("url").Text()
	for _, variable := range server.Get("variables").Entries() {
		if value := variable.Get("default"); value.HasValue() {
			address = strings.ReplaceAll(address, "{"+variable.Name()+"}", value.Text())
		}
	}
	if _, rest, hasHost := strings.Cut(address, "//"); hasHost {
		address = rest
	}
	if start := strings.IndexByte(address, '/'); start >= 0 {
		return address[start:]
	}
	return ""
}
