package store

import (
	"bytes"
	"errors"
	"log/slog"
	"os"
	"path/filepath"
	"reflect"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"altair/data/msg"
)

type sampleSave struct {
	Coins int      `toml:"coins"`
	Finds []string `toml:"finds"`
}

var (
	sampleFormat = Format[sampleSave]{
		Title: "test.title", HeaderComment: "A sample.", Version: 2, MaxSize: 1 << 10,
		Check: func(p *sampleSave) error {
			if p.Coins < 0 {
				return errors.New("it is in debt")
			}
			return nil
		},
	}
	sample = sampleSave{1234, []string{"ring", "version = 9\n[end]"}}
)

func TestMain(m *testing.M) {
	slog.SetDefault(slog.New(slog.DiscardHandler))
	m.Run()
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// savedSample is in a folder that Save had to make.
func savedSample(t *testing.T) (path string, text []byte) {
	path = filepath.Join(t.TempDir(), "дом [with] spaces", "sample.toml")
	must(t, sampleFormat.Save(path, sample))
	return path, readFile(t, path)
}

func readFile(t *testing.T, path string) []byte {
	t.Helper()
	text, err := os.ReadFile(path)
	must(t, err)
	return text
}

func siblingFiles(t *testing.T, path, part string) (paths []string) {
	entries, err := os.ReadDir(filepath.Dir(path))
	must(t, err)
	for _, entry := range entries {
		if strings.Contains(entry.Name(), part) {
			paths = append(paths, filepath.Join(filepath.Dir(path), entry.Name()))
		}
	}
	return paths
}

func TestFileTruncatedAnywhereIsDamaged(t *testing.T) {
	_, text := savedSample(t)
	for length := range len(text) - len("\n") {
		if _, err := sampleFormat.Decode(text[:length]); !errors.Is(err, ErrDamaged) {
			t.Errorf("%q: %v", text[:length], err)
		}
	}
}

func TestDamagedFileIsSetAsideAndRestored(t *testing.T) {
	_, whole := savedSample(t)
	for name, damaged := range map[string][]byte{
		"empty":        {},
		"zeros":        make([]byte, len(whole)),
		"still parses": bytes.Split(whole, []byte("34"))[0],
		"too large":    append(bytes.Clone(whole), bytes.Repeat([]byte("\n"), sampleFormat.MaxSize)...),
		"out of range": bytes.Replace(whole, []byte("1234"), []byte("-1"), 1),
	} {
		path, _ := savedSample(t)
		must(t, os.WriteFile(path, damaged, 0o600))
		if read, err := sampleFormat.LoadReadOnly(path); err != nil || !read.Found || !bytes.Equal(readFile(t, path), damaged) {
			t.Errorf("%s: read %+v, %v", name, read, err)
		}
		loaded, err := sampleFormat.Load(path)
		if err != nil || !reflect.DeepEqual(loaded.Value, sample) || loaded.Notice.ID != "store.restored_damaged" {
			t.Errorf("%s: loaded %+v, %v", name, loaded, err)
		}
		if aside := siblingFiles(t, path, ".damaged-"); len(aside) != 1 || !bytes.Equal(readFile(t, aside[0]), damaged) || !bytes.Equal(readFile(t, path), whole) {
			t.Errorf("%s: not repaired, or set aside as %v", name, aside)
		}
	}
}

func TestMissingFileIsRestoredAndWithNoGoodCopyANewOneBegins(t *testing.T) {
	path, _ := savedSample(t)
	must(t, os.Remove(path))
	if loaded, err := sampleFormat.Load(path); err != nil || loaded.Value.Coins != sample.Coins || loaded.Notice.ID != "store.restored_missing" {
		t.Errorf("loaded %+v, %v", loaded, err)
	}
	must(t, errors.Join(os.Truncate(path, 30), os.Truncate(path+backupSuffix, 0)))
	if loaded, err := sampleFormat.Load(path); err != nil || loaded.Found || loaded.Notice.ID != "store.lost" {
		t.Errorf("loaded %+v, %v", loaded, err)
	}
	if loaded, err := sampleFormat.Load(path); err != nil || loaded.Found || !loaded.Notice.IsZero() || len(siblingFiles(t, path, ".damaged-")) != 2 {
		t.Errorf("then loaded %+v, %v", loaded, err)
	}
}

func TestNewerFileIsNeverOverwritten(t *testing.T) {
	for _, newer := range []string{"version = 3\n<no TOML at all>", "\uFEFFversion = 10\r\n", "version = 2\ngems = 1\n[end]"} {
		for _, suffix := range []string{"", backupSuffix} {
			path, _ := savedSample(t)
			must(t, errors.Join(os.Remove(path), os.WriteFile(path+suffix, []byte(newer), 0o600)))
			_, err := sampleFormat.Load(path)
			if sampleFormat.ExplainError(err).ID != "store.left_alone" {
				t.Errorf("%q: %v", newer, err)
			}
			if err := sampleFormat.Save(path, sample); !errors.Is(err, ErrNewer) || string(readFile(t, path+suffix)) != newer {
				t.Errorf("%q: saving gave %v", newer, err)
			}
		}
	}
}

func TestAFileOpensHoweverAnEditorSavesIt(t *testing.T) {
	const edited = "  Version\t= 2\r\nCoins = 7\r\n[end]\r\n"
	utf16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(edited)
	for _, file := range []string{"\uFEFF" + edited, utf16, strings.ReplaceAll(edited, "\n", "")} {
		if got, err := sampleFormat.Decode([]byte(file)); err != nil || got.Coins != 7 {
			t.Errorf("%q: read %+v, %v", file, got, err)
		}
	}
}

func TestASyntaxErrorIsNamedInTheNotice(t *testing.T) {
	path, text := savedSample(t)
	must(t, os.WriteFile(path, bytes.Replace(text, []byte("1234"), []byte("12,34"), 1), 0o600))
	if loaded, err := sampleFormat.Load(path); err != nil || !errors.Is(loaded.Notice, msg.ID("toml.decimal_comma")) || loaded.Notice.Args[1] != 3 {
		t.Errorf("loaded %+v, %v", loaded, err)
	}
}

func TestInvalidOrOversizedValuesAreNotWritten(t *testing.T) {
	path, text := savedSample(t)
	for _, bad := range []sampleSave{{Finds: make([]string, sampleFormat.MaxSize)}, {Coins: -1}} {
		if err := sampleFormat.Save(path, bad); err == nil || !bytes.Equal(readFile(t, path), text) {
			t.Errorf("saving gave %v", err)
		}
	}
}
