package ground

import (
	"io/fs"
	"testing"

	"github.com/BurntSushi/toml"

	"altair/assets"
)

// The loader lets a later file replace an earlier one's table, which would put one stage's scenery on another.
func TestNoTwoBuiltInFilesDefineOneName(t *testing.T) {
	files, err := fs.Glob(assets.Files(), "looks/ground*.toml")
	if err != nil || len(files) < 2 {
		t.Fatal(files, err)
	}
	owners := map[string]string{}
	for _, file := range files {
		meta, err := toml.DecodeFS(assets.Files(), file, &struct{}{})
		if err != nil {
			t.Fatal(err)
		}
		for _, key := range meta.Keys() {
			if len(key) != 2 {
				continue
			}
			if other, isTaken := owners[key.String()]; isTaken {
				t.Errorf("%s and %s both define %s", other, file, key)
			}
			owners[key.String()] = file
		}
	}
}
