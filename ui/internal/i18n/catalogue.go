package i18n

import (
	"errors"
	"fmt"
	"io/fs"
	"path"
	"strings"
	"sync"

	"github.com/BurntSushi/toml"
	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
	"golang.org/x/text/message/catalog"
	"golang.org/x/text/number"

	"altair/assets"
	"altair/data/fixed"
	"altair/data/msg"
)

const englishTag = "en"

// pluralForms are CLDR's, in the order in which they must be tried. "=2" is for exactly two, as in "twice".
var pluralForms = []string{"=2", "zero", "one", "two", "few", "many", "other"}

var english = sync.OnceValue(func() *catalogue {
	return mustLoad(englishTag, func(text string) string { return text })
})

// catalogue is the messages of one language.
type catalogue struct {
	tag       language.Tag
	printer   *message.Printer
	translate func(english string) string
	constant  map[msg.ID]string // the messages with no placeholder, since a frame looks up hundreds
}

// entry is a message's format string for each plural form. One that has no plural has only "other".
type entry map[string]string

func (e *entry) UnmarshalTOML(value any) error {
	forms, isTable := value.(map[string]any)
	if !isTable {
		forms = map[string]any{"other": value}
	}
	*e = entry{}
	for form, text := range forms {
		if (*e)[form], _ = text.(string); (*e)[form] == "" {
			return errors.New("a message is text, or a table of text for each plural form")
		}
	}
	return nil
}

// mustLoad panics only if the built-in files are wrong, which the tests rule out.
func mustLoad(tag string, translate func(string) string) *catalogue {
	c, err := load(assets.Files(), language.MustParse(tag), translate)
	if err != nil {
		panic(err)
	}
	return c
}

// load reads the English messages, and passes each through translate.
func load(files fs.FS, tag language.Tag, translate func(string) string) (*catalogue, error) {
	names, err := fs.Glob(files, "locale/"+englishTag+"/*.toml")
	if err != nil {
		return nil, err
	}
	builder, constant := catalog.NewBuilder(), map[msg.ID]string{}
	for _, name := range names {
		var entries map[string]entry
		if _, err := toml.DecodeFS(files, name, &entries); err != nil {
			return nil, fmt.Errorf("%s: %w", name, err)
		}
		for key, e := range entries {
			id := strings.TrimSuffix(path.Base(name), "toml") + key
			if err := builder.Set(tag, id, e.compile(translate)); err != nil {
				return nil, fmt.Errorf("%s: %s: %w", name, key, err)
			}
			if len(e) == 1 && !strings.Contains(e["other"], "%") {
				constant[msg.ID(id)] = translate(e["other"])
			}
		}
	}
	return &catalogue{tag, message.NewPrinter(tag, message.Catalog(builder)), translate, constant}, nil
}

func (e entry) compile(translate func(string) string) catalog.Message {
	if len(e) == 1 {
		return catalog.String(translate(e["other"]))
	}
	var cases []any
	for _, form := range pluralForms {
		if text, ok := e[form]; ok {
			cases = append(cases, form, translate(text))
		}
	}
	return plural.Selectf(1, "", cases...)
}

func (c *catalogue) format(id msg.ID, args []any) string {
	if text, ok := c.constant[id]; ok {
		return text
	}
	values := make([]any, len(args))
	for i, arg := range args {
		switch arg := arg.(type) {
		case error:
			values[i] = c.formatError(arg)
		case msg.Content:
			values[i] = c.translate(string(arg))
		case fixed.Num:
			values[i] = number.Decimal(arg.Float())
		default:
			values[i] = arg
		}
	}
	return c.printer.Sprintf(string(id), values...)
}

func (c *catalogue) formatError(err error) string {
	if err == nil {
		return ""
	}
	m, found := errors.AsType[msg.Message](err)
	if !found {
		if m.ID, found = errors.AsType[msg.ID](err); !found {
			return err.Error()
		}
	}
	return strings.Replace(err.Error(), m.Error(), c.format(m.ID, m.Args), 1)
}
