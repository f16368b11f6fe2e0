package manual

import (
	"cmp"
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"iter"
	"reflect"
	"strconv"
	"strings"
	"testing"
)

var parsed = map[string][]*ast.File{}

// nodes yields all the nodes of one kind in a package's folder, less its tests'.
func nodes[N ast.Node](t *testing.T, dir string) iter.Seq[N] {
	if parsed[dir] == nil {
		for _, name := range glob(t, dir+"/*.go") {
			if !strings.HasSuffix(name, "_test.go") {
				file, err := parser.ParseFile(token.NewFileSet(), name, Read(t, name), parser.ParseComments|parser.SkipObjectResolution)
				must(t, err)
				parsed[dir] = append(parsed[dir], file)
			}
		}
	}
	return func(yield func(N) bool) {
		for _, file := range parsed[dir] {
			for node := range ast.Preorder(file) {
				n, wanted := node.(N)
				if wanted && !yield(n) {
					return
				}
			}
		}
	}
}

func folderOf(typ reflect.Type) string { return strings.TrimPrefix(typ.PkgPath(), "hexcrawl/") }

// fieldComment returns the comment beside a struct's field, or else the one over it.
func fieldComment(t *testing.T, owner reflect.Type, name string) string {
	for spec := range nodes[*ast.TypeSpec](t, folderOf(owner)) {
		body, isStruct := spec.Type.(*ast.StructType)
		if !isStruct || spec.Name.Name != owner.Name() {
			continue
		}
		for _, f := range body.Fields.List {
			if len(f.Names) > 0 && f.Names[0].Name == name {
				return cmp.Or(f.Comment.Text(), f.Doc.Text())
			}
		}
	}
	return ""
}

// Choices is a table of an enumeration's ids, each with the comment beside its constant.
func Choices[T ~uint8](t *testing.T, key string) string {
	typ := reflect.TypeFor[T]()
	var rows [][]string
	for block := range nodes[*ast.GenDecl](t, folderOf(typ)) {
		if block.Tok != token.CONST || types.ExprString(block.Specs[0].(*ast.ValueSpec).Type) != typ.Name() {
			continue
		}
		for i, spec := range block.Specs {
			id := show(reflect.ValueOf(T(i)))
			if id != "" {
				rows = append(rows, []string{Code(id), Described(t, id, spec.(*ast.ValueSpec).Comment.Text())})
			}
		}
	}
	return Table([]string{Code(key), "Meaning"}, rows)
}

// Declared gives the comment beside each id that some packages declare, either as a
// constant of the named type or by a call of the function with that name.
func Declared(t *testing.T, maker string, dirs ...string) map[string]string {
	comments := map[string]string{}
	for _, dir := range dirs {
		for spec := range nodes[*ast.ValueSpec](t, dir) {
			if len(spec.Values) != 1 {
				continue
			}
			by, value := spec.Type, spec.Values[0]
			call, isCall := value.(*ast.CallExpr)
			if isCall && len(call.Args) > 0 {
				by, value = call.Fun, call.Args[0]
			}
			if types.ExprString(by) == maker {
				comments[literal(value)] = spec.Comment.Text()
			}
		}
	}
	return comments
}

// literal returns "" for anything but a string in quotes.
func literal(e ast.Expr) string {
	lit, isLiteral := e.(*ast.BasicLit)
	if !isLiteral {
		return ""
	}
	text, _ := strconv.Unquote(lit.Value)
	return text
}

// Described returns a comment as a sentence, and fails the test if there is none.
func Described(t *testing.T, what, comment string) string {
	t.Helper()
	if comment == "" {
		t.Errorf("%s has no description: put one line beside it", what)
	}
	return sentence(comment)
}
