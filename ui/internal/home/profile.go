package home

import (
	"crypto/ed25519"
	"crypto/rand"
	"encoding/hex"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"os"
	"time"

	"github.com/BurntSushi/toml"
)

const (
	// profileVersion rises whenever an older game would lose something by rewriting the file.
	profileVersion = 1
	profileHeading = "# One ALTAIR player. Keep the key to yourself: whoever has it can take your seat.\n"
)

var errDamaged = errors.New("the file is damaged")

// profile is one player's file.
type profile struct {
	Version int        `toml:"version"`
	Key     secret     `toml:"key"`
	Name    string     `toml:"name,omitempty"`  // the first player's is in the settings
	Class   string     `toml:"class,omitempty"` // likewise
	Session unfinished `toml:"session,omitempty"`
}

// unfinished is the online session that a player has not left.
type unfinished struct {
	Code string    `toml:"code"`
	Seen time.Time `toml:"seen"`
}

// secret is the seed of an Ed25519 key.
type secret [ed25519.SeedSize]byte

func (s secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

func (s *secret) UnmarshalText(text []byte) error {
	if len(text) != hex.EncodedLen(len(s)) {
		return errors.New("the key has the wrong length")
	}
	_, err := hex.Decode(s[:], text)
	return err
}

func newProfile() profile {
	p := profile{Version: profileVersion}
	rand.Read(p.Key[:])
	return p
}

// openProfile always returns a profile to play with. With an error, it must not be saved.
func openProfile(path string) (profile, error) {
	p, err := readProfile(path)
	if errors.Is(err, errDamaged) {
		aside := path + ".damaged-" + rand.Text()[:8]
		if err := os.Rename(path, aside); err != nil {
			return p, err
		}
		slog.Warn("a profile is set aside, and a new one begins", "file", aside, "cause", err)
	} else if !errors.Is(err, fs.ErrNotExist) {
		return p, err
	}
	return p, write(path, p)
}

// readProfile returns a new profile if the file's is of no use.
func readProfile(path string) (profile, error) {
	text, err := readText(path)
	if err != nil {
		return newProfile(), err
	}
	// The version is read by itself, since a newer game may have changed all the rest.
	var stamp struct{ Version int }
	if _, err := toml.Decode(text, &stamp); err == nil && stamp.Version > profileVersion {
		return newProfile(), fmt.Errorf("%s is from a newer version of the game", path)
	}
	var p profile
	file, err := toml.Decode(text, &p)
	switch {
	case err != nil:
		return newProfile(), fmt.Errorf("%w: %w", errDamaged, err)
	case p.Version < 1 || p.Key == secret{}:
		return newProfile(), fmt.Errorf("%w: it lacks its version or key", errDamaged)
	case len(file.Undecoded()) > 0:
		return p, fmt.Errorf("%s has the unknown key %s", path, file.Undecoded()[0])
	}
	return p, nil
}
