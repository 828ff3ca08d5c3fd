package data

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"strings"
	"sync"
)

// Limits on edited rules, which also cross the network.
const (
	MaxFiles     = 64
	MaxEditBytes = 256 << 10
)

//go:embed *.toml multiplayer modes
var builtInFiles embed.FS

// File is one rule file. Its name is its path in a rules folder, such as "multiplayer/revival.toml".
type File struct{ Name, Text string }

// BuiltIn returns the rules that the game ships with. A test keeps them loadable.
var BuiltIn = sync.OnceValue(func() *Rules {
	rules, err := Load(nil)
	if err != nil {
		panic(err)
	}
	return rules
})

// LoadDir lays the rule files in a folder over the built-in ones.
func LoadDir(dir string) (*Rules, error) {
	if _, err := os.Stat(dir); err != nil {
		return nil, fmt.Errorf("rules folder: %w", err)
	}
	edits, err := readFiles(os.DirFS(dir))
	if err == nil && len(edits) == 0 {
		err = errors.New("it holds no .toml file")
	}
	if err != nil {
		return nil, fmt.Errorf("rules folder %s: %w", dir, err)
	}
	return Load(edits)
}

// Load lays edited files over the built-in ones, key by key, and checks the result.
func Load(edits []File) (*Rules, error) {
	var size int64
	for i, edit := range edits {
		size += int64(len(edit.Text))
		if err := checkSize(edit.Name, i+1, size); err != nil {
			return nil, err
		}
	}
	files, err := readFiles(builtInFiles)
	if err != nil {
		return nil, err
	}
	rules := &Rules{Edits: edits}
	for _, file := range append(files, edits...) {
		if err := rules.read(file); err != nil {
			return nil, fmt.Errorf("%s: %w", file.Name, err)
		}
	}
	if err := rules.check(); err != nil {
		return nil, err
	}
	return rules, nil
}

func readFiles(folder fs.FS) ([]File, error) {
	top, err := fs.ReadDir(folder, ".")
	if err != nil || len(top) == 0 {
		return nil, err
	}
	names, _ := fs.Glob(folder, "*.toml") // Glob fails only on a bad pattern
	nested, _ := fs.Glob(folder, "*/*.toml")
	var files []File
	var size int64
	for _, name := range append(names, nested...) {
		info, err := fs.Stat(folder, name)
		if err != nil {
			return nil, err
		}
		if !info.Mode().IsRegular() {
			return nil, fmt.Errorf("%s is not a plain file", name)
		}
		size += info.Size()
		if err := checkSize(name, len(files)+1, size); err != nil {
			return nil, err
		}
		text, err := fs.ReadFile(folder, name)
		if err != nil {
			return nil, err
		}
		files = append(files, File{Name: name, Text: string(text)})
	}
	return files, nil
}

func checkSize(latest string, files int, bytes int64) error {
	if files > MaxFiles || bytes > MaxEditBytes {
		return fmt.Errorf("%s takes the rules past the limit of %d files and %d KB", latest, MaxFiles, MaxEditBytes>>10)
	}
	return nil
}

func (r *Rules) read(file File) error {
	decode := r.decoders()[file.Name]
	if key := strings.TrimSuffix(path.Base(file.Name), ".toml"); file.Name == "modes/"+key+".toml" && isPlainKey(key) {
		decode = sheet(rowFor(&r.Modes, key, Mode{}))
	}
	if decode == nil {
		return errors.New("the game has no rule file of that name")
	}
	return decode.strictly(file.Text)
}

func (r *Rules) decoders() map[string]decoder {
	return map[string]decoder{
		"hero.toml":                           sheet(&r.Hero),
		"director.toml":                       sheet(&r.Director),
		"pickups.toml":                        sheet(&r.Pickups),
		"classes.toml":                        table(&r.Classes, Class{}),
		"weapons.toml":                        table(&r.Powers, Power{IsWeapon: true}),
		"evolutions.toml":                     table(&r.Powers, Power{IsWeapon: true}),
		"effects.toml":                        table(&r.Powers, Power{}),
		"props.toml":                          table(&r.Enemies, Enemy{Role: Prop}),
		"boss_attacks.toml":                   table(&r.Attacks, Attack{}),
		"abilities.toml":                      table(&r.Powers, Power{}),
		"passives.toml":                       table(&r.Passives, Passive{}),
		"upgrades.toml":                       table(&r.Upgrades, Upgrade{}),
		"enemies.toml":                        table(&r.Enemies, Enemy{Pack: Span[int32]{1, 1}}),
		"bosses.toml":                         table(&r.Enemies, Enemy{}),
		"attacks.toml":                        table(&r.Attacks, Attack{}),
		"tiers.toml":                          table(&r.Tiers, Tier{}),
		"maps.toml":                           table(&r.Maps, Map{}),
		"multiplayer/scaling.toml":            sheet(&r.Scaling),
		"multiplayer/boss_scaling.toml":       sheet(&r.BossScaling),
		"multiplayer/spawn_distribution.toml": sheet(&r.Distribution),
		"multiplayer/revival.toml":            sheet(&r.Revival),
		"multiplayer/economy.toml":            sheet(&r.Economy),
		"multiplayer/presence.toml":           sheet(&r.Presence),
		"multiplayer/double_time.toml":        sheet(&r.DoubleTime),
		"multiplayer/camera.toml":             sheet(&r.Camera),
		"multiplayer/ping_system.toml":        sheet(&r.Pings),
		"multiplayer/quick_chat.toml":         sheet(&r.QuickChat),
	}
}
