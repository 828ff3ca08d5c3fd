package architecture

import (
	"io/fs"
	"os"
	"path"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"
)

var (
	repository = os.DirFS("../..")

	codeBlock   = regexp.MustCompile("(?s)```.*?```")
	linkTarget  = regexp.MustCompile(`\]\(([^)\s]+)\)`)
	heading     = regexp.MustCompile(`(?m)^#+ ([^\r\n]+)`)
	notInAnchor = regexp.MustCompile(`[^\pL\pN_ -]`)
)

func TestEveryRelativeLinkInTheDocsHasItsTarget(t *testing.T) {
	for _, page := range findPages(t, "*.md", "docs/*/*.md") {
		for _, link := range brokenLinks(t, repository, page) {
			t.Errorf("%s: broken link to %s", page, link)
		}
	}
}

func TestMissingFilesAndAnchorsAreCaught(t *testing.T) {
	files := fstest.MapFS{
		"a/one.md": {Data: []byte("# Top\n[ok](#top) [ok](../two.md#a-hosts-port) [ok](https://example.net/x.md)\n" +
			"[bad](two.md) [bad](#bottom) [bad](../two.md#comment)")},
		"two.md": {Data: []byte("## A host's `port`\r\n```sh\n# comment\n```")},
	}
	if got, want := brokenLinks(t, files, "a/one.md"), []string{"two.md", "#bottom", "../two.md#comment"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestPagesForPlayersAndModdersHaveNoTestCommands(t *testing.T) {
	for _, page := range findPages(t, "docs/play/*.md", "docs/mod/*.md") {
		if strings.Contains(readPage(t, repository, page), "go test") {
			t.Errorf("%s: move its go test command to docs/dev", page)
		}
	}
}

func findPages(t *testing.T, patterns ...string) (pages []string) {
	t.Helper()
	for _, pattern := range patterns {
		found, err := fs.Glob(repository, pattern)
		if err != nil || len(found) == 0 {
			t.Fatal("no page matches", pattern, err)
		}
		pages = append(pages, found...)
	}
	return pages
}

func readPage(t *testing.T, files fs.FS, page string) string {
	t.Helper()
	text, err := fs.ReadFile(files, page)
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func brokenLinks(t *testing.T, files fs.FS, page string) (broken []string) {
	t.Helper()
	for _, match := range linkTarget.FindAllStringSubmatch(codeBlock.ReplaceAllString(readPage(t, files, page), ""), -1) {
		link := match[1]
		if strings.Contains(link, "://") {
			continue
		}
		target := page
		file, anchor, hasAnchor := strings.Cut(link, "#")
		if file != "" {
			target = path.Join(path.Dir(page), file)
		}
		if _, err := fs.Stat(files, target); err != nil || hasAnchor && !slices.Contains(anchorsOf(readPage(t, files, target)), anchor) {
			broken = append(broken, link)
		}
	}
	return broken
}

// anchorsOf derives an anchor from each heading, as GitHub does.
func anchorsOf(text string) (anchors []string) {
	for _, match := range heading.FindAllStringSubmatch(codeBlock.ReplaceAllString(text, ""), -1) {
		anchors = append(anchors, strings.ReplaceAll(notInAnchor.ReplaceAllString(strings.ToLower(match[1]), ""), " ", "-"))
	}
	return anchors
}
