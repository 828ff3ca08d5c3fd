package bank

import (
	"strings"
	"testing"
	"testing/fstest"

	"altair/assets"
)

func TestBadFileIsRefusedByName(t *testing.T) {
	good := map[string]string{
		"effects.toml":     "[beep]\nvoices = 1\ngap = 0.1\nlayers = [{ wave = 'sine', gain = 1, decay = 0.5 }]",
		"instruments.toml": "[drum]\nlowest = 'A1'\nlayers = [{ wave = 'noise', gain = 1, decay = 0.5 }]",
		"tune.score":       "tempo 120\nform a\n@ a\nchords Dm\ndrum 0 x:16",
	}
	for _, c := range []struct{ file, old, new, want string }{
		{"effects.toml", "[beep]", "[beep", "line"},
		{"effects.toml", "gap", "gape", "unknown key beep.gape"},
		{"effects.toml", "gain", "gian", "unknown key beep.layers.gian"},
		{"effects.toml", "voices = 1", "", "beep: voices is 0"},
		{"effects.toml", "layers", "# layers", "beep: no layers"},
		{"effects.toml", "sine", "kazoo", `layer 1: unknown wave "kazoo"`},
		{"effects.toml", "0.5", "nan", "decay is NaN"},
		{"effects.toml", "0.5", "0.5, notes = ['H4']", `"H4" is not a note`},
		{"effects.toml", "0.5", "0.5, filter = 'low'", "cutoff is 0"},
		{"effects.toml", "0.5", "0.5, filter = 'comb'", `unknown filter "comb"`},
		{"effects.toml", "0.5", "0.5, cutoff = [99, 99]", "need a filter"},
		{"instruments.toml", "gain = 1", "gain = 9", "drum: layer 1: gain is 9"},
		{"tune.score", "drum", "harp", `line 5: unknown instrument "harp"`},
	} {
		files := fstest.MapFS{}
		for name, text := range good {
			if name == c.file {
				text = strings.Replace(text, c.old, c.new, 1)
			}
			files["sounds/"+name] = &fstest.MapFile{Data: []byte(text)}
		}
		_, err := load(files)
		if err == nil || !strings.Contains(err.Error(), c.file) || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%q for %q in %s gives %v, want %q", c.new, c.old, c.file, err, c.want)
		}
	}
}

func BenchmarkLoad(b *testing.B) {
	for b.Loop() {
		if _, err := load(assets.Files()); err != nil {
			b.Fatal(err)
		}
	}
}
