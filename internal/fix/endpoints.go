package fix

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

// scope is a parent that gets Operations endpoints, and where their parts come from.
type scope struct {
	lro.Exposure
	spelling *spec.Operation // its path spells the parent, and it declares the parameters
	model    *spec.Operation // gives tags, roles, security and error responses
	paths    *tree.Node
	after    *tree.Node // nil for the end of paths
}

func (p *planner) addEndpoints(plan *Plan, change lint.AddEndpoints) error {
	s := p.scopeOf(change.Operation)
	if same := p.exposed[foldedShape(s.Parent)]; same != nil {
		plan.Title, plan.Steps, plan.newPaths, plan.server = same.Title, same.Steps, same.newPaths, ServerChange{change.Operation.String(), same.server.Text}
		return nil
	}
	operation, steps, err := p.operationSchema()
	if err != nil {
		return err
	}
	path := p.pollPath(s.Parent)
	if s.List == nil && p.Convention.Poll.ListField != "" {
		list, needed, err := p.listSchema(operation, s.paths)
		if steps = append(steps, needed...); err == nil {
			err = p.addEndpoint(plan, s, lro.Up(path), lro.List, list)
		}
		if err != nil {
			return err
		}
	}
	if s.Item == nil {
		if err := p.addEndpoint(plan, s, path, lro.Item, reference(operation, s.paths)); err != nil {
			return err
		}
	}
	if err := p.addSteps(plan, everyone, steps...); err != nil {
		return err
	}
	added := "GET " + strings.Join(plan.newPaths, " and GET ")
	plan.Title, plan.server = "Add "+added, ServerChange{change.Operation.String(), "serve " + added}
	if !p.Convention.Poll.PerParent {
		plan.server.Subject = "The API"
	}
	p.exposed[foldedShape(s.Parent)] = plan
	return nil
}

// scopeOf returns the parent that the finding's help names. If that has one of its
// two endpoints already, the other is spelled like it.
func (p *planner) scopeOf(op lro.Operation) scope {
	s := scope{Exposure: p.ExposureOf(op), spelling: op.Operation, paths: p.Doc.Get(p.Doc.Root, "paths")}
	neighbours := p.PathsAt(lro.ShapeOf(s.Parent))
	switch sibling := cmp.Or(s.List, s.Item); {
	case sibling != nil:
		siblings := p.PathsAt(lro.ShapeOf(sibling.Path.Name))
		written := siblings[slices.IndexFunc(siblings, func(path *lro.Path) bool { return path.Path == sibling.Path })]
		if s.Parent, s.spelling = cmp.Or(written.Parent, s.Parent), sibling; s.List != nil {
			neighbours = siblings
		}
	case !p.Convention.Poll.PerParent:
		for s.Parent = op.Route.Resource; !p.IsAPIRoot(s.Parent); {
			s.Parent = lro.Up(s.Parent)
		}
		if own := lro.RootOf(p.Convention.Poll.Path); own != "" { // as in /v3/jobs/{id}
			s.Parent = s.Parent[:max(strings.LastIndex(s.Parent, own), 0)]
		}
		neighbours = nil
	case neighbours == nil:
		neighbours = p.PathsAt(op.Route.Shape)
	}
	s.Parent = strings.TrimRight(s.Parent, "/")
	s.model = cmp.Or(p.Read(lro.ShapeOf(s.Parent)), s.List, s.Item, op.Operation)
	for _, path := range slices.Backward(neighbours) {
		if path.Key.Parent().ID() == s.paths.ID() {
			s.after = path.Key
			break
		}
	}
	return s
}

// pollPath returns the convention's polling path beneath a parent. A parameter
// whose name the parent has taken gets the Operation's noun, and then a number.
func (p *planner) pollPath(parent string) string {
	path, taken := p.Convention.Poll.Path, lro.ParameterNames(parent)
	for _, name := range lro.ParameterNames(path) {
		free := name
		if words := wordsOf(name); slices.Contains(taken, name) && len(words) == 1 {
			free = idStyle{}.join(append(wordsOf(p.noun(lro.Item)), words...))
		}
		for i, stem := 2, free; slices.Contains(taken, free); i++ {
			free = stem + strconv.Itoa(i)
		}
		path = strings.ReplaceAll(path, "{"+name+"}", "{"+free+"}")
	}
	return parent + path
}

func foldedShape(path string) lro.Shape { return lro.Shape(strings.ToLower(string(lro.ShapeOf(path)))) }

// checkPathIsFree returns an error if the spec has a path already, in any spelling.
// Many routers ignore case, so a path that differs only in that counts too.
func (p *planner) checkPathIsFree(path string) error {
	if p.spellings == nil {
		p.spellings = map[lro.Shape]*lro.Path{}
		for _, other := range p.Paths {
			if shape := foldedShape(other.Name); other.Verb == "" && p.spellings[shape] == nil {
				p.spellings[shape] = other
			}
		}
	}
	switch other := p.spellings[foldedShape(path)]; {
	case other == nil:
		return nil
	case other.Operation("GET") == nil:
		return fmt.Errorf("the path %s is taken (%s), and has no GET", other.Name, other.Key)
	default:
		return fmt.Errorf("%s would repeat %s (%s) in another spelling", path, other.Name, other.Key)
	}
}
