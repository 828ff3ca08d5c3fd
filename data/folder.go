package data

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"altair/data/tomlfile"
)

// Limits on edited rules, which also cross the network.
const (
	MaxFiles     = 128
	MaxEditBytes = 512 << 10
)

// Change is a key to which a folder gives a new value, or a row that it adds.
type Change struct {
	Location
	Added           bool
	UsesDefaultLook bool // the new row borrows no look
}

// LoadDir overlays a folder's rule files on the built-in ones. If they change nothing, the rules do not count as edited.
func LoadDir(dir string) (*Rules, error) {
	rules, changes, err := loadDir(dir)
	if err == nil && len(changes) == 0 {
		return BuiltIn(), nil
	}
	return rules, err
}

// CheckDir is like LoadDir, but for a mod's author. If files are invalid, the error is a Faults.
func CheckDir(dir string) ([]Change, error) {
	_, changes, err := loadDir(dir)
	return changes, err
}

func loadDir(dir string) (*Rules, []Change, error) {
	if _, err := os.ReadDir(dir); err != nil {
		return nil, nil, fmt.Errorf("rules folder: %w", err)
	}
	files, err := readFiles(os.DirFS(dir))
	if err == nil && len(files) == 0 {
		err = errors.New("it holds no .toml file")
	}
	if err != nil {
		return nil, nil, fmt.Errorf("rules folder %s: %w", dir, err)
	}
	return load(slices.DeleteFunc(files, func(file File) bool { return slices.Contains(builtInFiles(), file) }))
}

// readFiles gives the same names and text whichever system saved them.
func readFiles(folder fs.FS) (files []File, err error) {
	names, _ := fs.Glob(folder, "*") // Glob fails only on a bad pattern
	nested, _ := fs.Glob(folder, "*/*")
	var size int64
	for _, name := range slices.DeleteFunc(append(names, nested...), isIgnoredFile) {
		info, err := fs.Stat(folder, name)
		if err != nil {
			return nil, err
		}
		if !info.Mode().IsRegular() {
			return nil, Faults{{Location{File: tomlfile.Printable(name)}, errors.New("is not a plain file")}}
		}
		size += info.Size()
		if err := checkSize(name, len(files)+1, size); err != nil {
			return nil, err
		}
		raw, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		text, err := tomlfile.DecodeText(raw)
		if err != nil {
			return nil, err
		}
		files = append(files, File{Name: strings.ToLower(name), Text: strings.ReplaceAll(text, "\r\n", "\n")})
	}
	return files, nil
}

// isIgnoredFile skips the files that systems and editors leave behind. Notepad's enemies.toml.txt is kept, to be refused by name,
// since its author would otherwise wonder why nothing changes.
func isIgnoredFile(name string) bool {
	return strings.HasPrefix(name, ".") || strings.HasPrefix(name, "~") || strings.Contains(name, "/.") || strings.Contains(name, "/~") ||
		!strings.HasSuffix(strings.TrimSuffix(strings.ToLower(name), ".txt"), ".toml")
}

func checkSize(latest string, files int, bytes int64) error {
	if files > MaxFiles || bytes > MaxEditBytes {
		return Faults{{Location{File: tomlfile.Printable(latest)},
			fmt.Errorf("takes the rules past the limit of %d files and %d KiB", MaxFiles, MaxEditBytes>>10)}}
	}
	return nil
}

// Export writes the built-in files into a folder, and returns how many there are. If the folder has
// any of them already, it writes none.
func Export(dir string) (files int, err error) {
	for _, file := range builtInFiles() {
		path := filepath.Join(dir, filepath.FromSlash(file.Name))
		if _, err := os.Lstat(path); err == nil {
			return 0, fmt.Errorf("%s exists already, so nothing was written: export to a new folder", path)
		}
	}
	if err := os.CopyFS(dir, embedded); err != nil {
		return 0, fmt.Errorf("exporting the rules: %w", err)
	}
	return len(builtInFiles()), nil
}
