// Package look reads the files in assets/looks. The package that draws a thing declares the struct for its
// file; this one has the strict decoder and the value types that the files share.
package look

import (
	"cmp"
	"encoding"
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/BurntSushi/toml"

	"altair/data"
	"altair/data/typo"
	"altair/render/atlas"
)

// Resolver is a decoded value that checks itself and looks up the names it holds, so that drawing doesn't have to.
type Resolver interface{ Resolve(a *atlas.Atlas) error }

// Load decodes looks/NAME.toml into a pointer, and resolves every Resolver in it. Errors name the file and the key.
func Load(files fs.FS, name string, a *atlas.Atlas, into any) error {
	meta, err := toml.DecodeFS(files, fileName(name), into)
	if err != nil {
		return fmt.Errorf("%s: %w", fileName(name), err)
	}
	if unknown := meta.Undecoded(); len(unknown) > 0 {
		return fmt.Errorf("%s: unknown key %s", fileName(name), unknown[0])
	}
	return Walk(name, into, func(r Resolver) error { return r.Resolve(a) })
}

func fileName(name string) string { return "looks/" + name + ".toml" }

// Walk visits every T in a decoded file, innermost first, and adds the file and the key to each error.
func Walk[T any](name string, decoded any, visit func(T) error) error {
	return walkValue(reflect.ValueOf(decoded), fileName(name)+": ", visit)
}

// walkValue takes a path that ends with a separator, ready for the next key. Map values must be pointers or slices.
func walkValue[T any](v reflect.Value, path string, visit func(T) error) (err error) {
	switch v.Kind() {
	case reflect.Pointer:
		return walkValue(v.Elem(), path, visit)
	case reflect.Map, reflect.Slice, reflect.Array:
		for key, item := range v.Seq2() {
			err = errors.Join(err, walkValue(item, fmt.Sprint(path, key, "."), visit))
		}
	case reflect.Struct:
		for field, item := range v.Fields() {
			if field.IsExported() && !isPlainValue(field.Type) {
				err = errors.Join(err, walkValue(item, path+cmp.Or(field.Tag.Get("toml"), strings.ToLower(field.Name))+".", visit))
			}
		}
	}
	if err != nil || !v.CanAddr() {
		return err
	}
	if found, ok := reflect.TypeAssert[T](v.Addr()); ok {
		if err := visit(found); err != nil {
			return fmt.Errorf("%s: %w", strings.TrimRight(path, ".: "), err)
		}
	}
	return nil
}

// isPlainValue is true of a built-in number, string or bool, which has nothing to visit. Most fields are one, and skipping them
// shortens the launch.
func isPlainValue(t reflect.Type) bool { return t.Name() != "" && t.PkgPath() == "" }

// LookUpName looks a name up in a table. The error says what kind of name was unknown, and suggests a similar one.
func LookUpName[T any](into *T, kind, name string, table map[string]T) error {
	var known bool
	if *into, known = table[name]; !known {
		return fmt.Errorf("unknown %s %q%s", kind, name, typo.Hint(name, slices.Sorted(maps.Keys(table))))
	}
	return nil
}

// Sprite is a sprite that a file names. Use a pointer for an optional one.
type Sprite struct {
	*atlas.Sprite
	name string
}

func (s *Sprite) UnmarshalText(text []byte) error {
	s.name = string(text)
	return nil
}

func (s *Sprite) Resolve(a *atlas.Atlas) error {
	if s.Sprite = a.Sprite(s.name); s.Sprite == nil {
		return fmt.Errorf("unknown sprite %q", s.name)
	}
	return nil
}

// Name is the sprite's name in the atlas, or "" for an optional sprite that was left out.
func (s *Sprite) Name() string {
	if s == nil {
		return ""
	}
	return s.name
}

// Sprites is a non-empty list to pick from at random.
type Sprites []Sprite

func (s *Sprites) Resolve(*atlas.Atlas) error {
	if len(*s) == 0 {
		return errors.New("needs at least one sprite")
	}
	return nil
}

// Rows finds the T for a rule row: by its look, or else by its behaviour B, or else the default.
type Rows[T any, B comparable, P interface {
	*B
	encoding.TextUnmarshaler
}] struct {
	Default         *T
	Behaviour, Look map[string]*T
	byBehaviour     map[B]*T
}

func (r *Rows[T, B, P]) Resolve(*atlas.Atlas) error {
	r.byBehaviour = map[B]*T{}
	for name, row := range r.Behaviour {
		var behaviour B
		if err := P(&behaviour).UnmarshalText([]byte(name)); err != nil {
			return fmt.Errorf("behaviour.%s: %w", name, err)
		}
		r.byBehaviour[behaviour] = row
	}
	return nil
}

// For never returns nil: with no match and no default it returns a zero T.
func (r *Rows[T, B, P]) For(look string, behaviour B) *T {
	if row := cmp.Or(r.Look[look], r.byBehaviour[behaviour], r.Default); row != nil {
		return row
	}
	return new(T)
}

// The Rows for each table of the rules.
type (
	AutoWeaponRows[T any]  = Rows[T, data.AutoWeaponBehaviour, *data.AutoWeaponBehaviour]
	AttackRows[T any]      = Rows[T, data.AttackBehaviour, *data.AttackBehaviour]
	AimedWeaponRows[T any] = Rows[T, AimedKind, *AimedKind]
)

// AimedKind is an aimed weapon's behaviour, with projectiles that explode or scatter counted separately.
type AimedKind struct {
	behaviour          data.AimedWeaponBehaviour
	explodes, scatters bool
}

func AimedKindOf(row *data.AimedWeapon) AimedKind {
	shoots := row.Behaviour == data.AimedProjectile
	return AimedKind{row.Behaviour, shoots && row.BlastRadius > 0, shoots && row.BlastRadius <= 0 && row.Count > 1}
}

func (k *AimedKind) UnmarshalText(text []byte) error {
	*k = AimedKind{data.AimedProjectile, string(text) == "explosive", string(text) == "scatter"}
	if k.explodes || k.scatters {
		return nil
	}
	return k.behaviour.UnmarshalText(text)
}
