package broker

import (
	"context"
	"errors"
	"io"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/gorilla/websocket"
)

// IsValidURL reports whether a broker's URL is tcp://HOST:PORT, ws://HOST or wss://HOST.
func IsValidURL(raw string) bool {
	u, err := url.Parse(raw)
	return err == nil && u.Hostname() != "" && (u.Scheme == "wss" || u.Scheme == "ws" || u.Scheme == "tcp" && u.Port() != "")
}

func redactURL(raw string) string {
	u, _ := url.Parse(raw) // a nil URL redacts to ""
	return u.Redacted()
}

// dialBroker opens a socket that closes with the context. Paho's own dialling cannot be cancelled.
func (c *Client) dialBroker(attempt *connection, u *url.URL) (net.Conn, error) {
	dial := func(dialCtx context.Context, network, address string) (net.Conn, error) {
		conn, err := c.config.Dial(dialCtx, network, address)
		if err == nil {
			attempt.dialled = true
			context.AfterFunc(attempt.ctx, func() { conn.Close() })
			if remote, ok := conn.RemoteAddr().(*net.TCPAddr); ok {
				c.route.Store(&route{remote.AddrPort(), c.sourceAddr(remote.AddrPort())})
			}
		}
		return conn, err
	}
	dialCtx, cancel := context.WithTimeout(attempt.ctx, timeout)
	defer cancel()
	if u.Scheme == "tcp" {
		return dial(dialCtx, "tcp", u.Host)
	}

	anonymous := *u
	anonymous.User = nil // MQTT carries the credentials, and the dialler refuses them
	dialer := websocket.Dialer{NetDialContext: dial, Proxy: http.ProxyFromEnvironment, Subprotocols: []string{"mqtt"}}
	socket, _, err := dialer.DialContext(dialCtx, anonymous.String(), nil)
	if err != nil {
		return nil, err
	}
	return &webSocketStream{Conn: socket}, nil
}

// webSocketStream makes a net.Conn of a WebSocket, for one reader and one writer.
type webSocketStream struct {
	*websocket.Conn
	message io.Reader
}

func (s *webSocketStream) Read(p []byte) (n int, err error) {
	for n == 0 && err == nil && len(p) > 0 {
		if s.message == nil {
			if _, s.message, err = s.NextReader(); err != nil {
				return 0, err
			}
		}
		if n, err = s.message.Read(p); errors.Is(err, io.EOF) {
			s.message, err = nil, nil
		}
	}
	return n, err
}

func (s *webSocketStream) Write(p []byte) (int, error) {
	if err := s.WriteMessage(websocket.BinaryMessage, p); err != nil {
		return 0, err
	}
	return len(p), nil
}

func (s *webSocketStream) SetDeadline(t time.Time) error {
	return errors.Join(s.SetReadDeadline(t), s.SetWriteDeadline(t))
}
