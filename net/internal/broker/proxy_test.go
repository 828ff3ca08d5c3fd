package broker

import (
	"bufio"
	"context"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"net/url"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"altair/net/internal/fakenet"
)

// proxyHandshake reads a client's request for a tunnel, and returns its target and the reply that grants it.
type proxyHandshake func(client net.Conn) (target string, grant []byte, err error)

// acceptCONNECT is an HTTP proxy that wants a login, and forwards no plain request.
func acceptCONNECT(client net.Conn) (string, []byte, error) {
	request, err := http.ReadRequest(bufio.NewReader(client))
	if err != nil {
		return "", nil, err
	}
	login := "Basic " + base64.StdEncoding.EncodeToString([]byte("bob:p@ss"))
	if request.Method != http.MethodConnect || request.Header.Get("Proxy-Authorization") != login {
		_, _ = io.WriteString(client, "HTTP/1.1 407 Proxy Authentication Required\r\n\r\n") // the client fails either way
		return "", nil, errors.New("refused")
	}
	return request.Host, []byte("HTTP/1.1 200 Connection established\r\n\r\n"), nil
}

// acceptSOCKS5 takes no login, and only an IPv4 target.
func acceptSOCKS5(client net.Conn) (string, []byte, error) {
	var greeting [3]byte
	var request struct {
		Header, IP [4]byte
		Port       uint16
	}
	err := errors.Join(
		binary.Read(client, binary.BigEndian, &greeting),
		binary.Write(client, binary.BigEndian, []byte{5, 0}),
		binary.Read(client, binary.BigEndian, &request),
	)
	return netip.AddrPortFrom(netip.AddrFrom4(request.IP), request.Port).String(), []byte{5, 0, 0, 1, 0, 0, 0, 0, 0, 0}, err
}

// startProxy listens on loopback, opens tunnels to one address only, and counts them.
func startProxy(t *testing.T, handshake proxyHandshake, allowed string) (address string, tunnels *atomic.Int32) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { listener.Close() })
	tunnels = new(atomic.Int32)
	serve := func(client net.Conn) {
		defer client.Close()
		target, grant, err := handshake(client)
		if err != nil || target != allowed {
			return
		}
		server, err := net.Dial("tcp", allowed)
		if err != nil {
			return
		}
		defer server.Close()
		tunnels.Add(1)
		_, _ = client.Write(grant) // a failure here or below fails the client
		go func() { _, _ = io.Copy(client, server) }()
		_, _ = io.Copy(server, client)
	}
	go func() {
		for client, err := listener.Accept(); err == nil; client, err = listener.Accept() {
			go serve(client)
		}
	}()
	return listener.Addr().String(), tunnels
}

func TestWebSocketsAreTunnelledThroughAProxy(t *testing.T) {
	for scheme, startServer := range map[string]func(http.Handler) *httptest.Server{"ws": httptest.NewServer, "wss": httptest.NewTLSServer} {
		for name, c := range map[string]struct {
			proxy     url.URL
			handshake proxyHandshake
			tunnels   int32
		}{
			"http":           {url.URL{Scheme: "http", User: url.UserPassword("bob", "p@ss")}, acceptCONNECT, 1},
			"wrong password": {url.URL{Scheme: "http", User: url.UserPassword("bob", "wrong")}, acceptCONNECT, 0},
			"no login":       {url.URL{Scheme: "http"}, acceptCONNECT, 0},
			"socks5":         {url.URL{Scheme: "socks5"}, acceptSOCKS5, 1},
		} {
			t.Run(scheme+"/"+name, func(t *testing.T) {
				server := startServer(webSocketBroker(t))
				defer server.Close()
				var tunnels *atomic.Int32
				address := server.Listener.Addr().String()
				c.proxy.Host, tunnels = startProxy(t, c.handshake, address)

				client := New(Config{URL: scheme + "://ann:secret@" + address + "/mqtt", Dial: new(net.Dialer).DialContext})
				client.proxyFor, client.tlsConfig = http.ProxyURL(&c.proxy), server.Client().Transport.(*http.Transport).TLSClientConfig
				if err := echoLargeMessage(t, client); (err == nil) != (c.tunnels == 1) || tunnels.Load() != c.tunnels {
					t.Errorf("%d tunnels, want %d; error: %v", tunnels.Load(), c.tunnels, err)
				}
			})
		}
	}
}

func TestASilentProxyTimesOut(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var streams fakenet.Streams
		listener := streams.Listen("proxy:80")
		go func() {
			conn, _ := listener.Accept()     // the listener stays open
			_, _ = io.Copy(io.Discard, conn) // until the client closes it
		}()
		client, began := New(Config{URL: "ws://broker/mqtt", Dial: streams.Dial}), time.Now()
		client.proxyFor = http.ProxyURL(&url.URL{Scheme: "http", Host: "proxy"})
		if err := client.RunOnce(t.Context()); !errors.Is(err, context.DeadlineExceeded) || time.Since(began) != timeout {
			t.Errorf("returned %v after %v", err, time.Since(began))
		}
	})
}
