# Not yet run: this project is tested on Linux only. It builds the checkout that holds it; docs/install.md says how.
class Brickbook < Formula
  desc "Draw, snapshot and document iOS components without a simulator"
  head "file://#{File.expand_path("..", File.dirname(File.realpath(__FILE__)))}", using: :git, branch: "main"
  license "MIT"

  depends_on "pkgconf" => :build
  depends_on xcode: ["26.0", :build]
  depends_on "cairo"
  depends_on "cmark-gfm"
  depends_on "fontconfig"
  depends_on "freetype"
  depends_on "gdk-pixbuf"
  depends_on "harfbuzz"
  depends_on "isa-l"
  depends_on "jpeg-turbo"
  depends_on "libheif"
  depends_on "libmicrohttpd"
  depends_on "librsvg"
  depends_on "libspng"
  depends_on "little-cms2"
  depends_on "pango"
  depends_on "poppler"
  depends_on "webp"
  depends_on "xxhash"

  # These stand in for SF Symbols. Debian 12 has the same release.
  resource "bootstrap-icons" do
    url "https://github.com/twbs/icons.git", tag: "v1.10.3"
  end

  def install
    ENV["BRICKBOOK_TEST_TARGETS"] = ""
    system "swift", "build", "--disable-sandbox", "-c", "release", "--product", "brickbook"
    system "scripts/install", ".build/release/brickbook", prefix
    resource("bootstrap-icons").stage do
      (share/"bootstrap-icons").install Dir["LICENSE*"]
      (share/"bootstrap-icons").install "icons" => "svg"
    end
  end

  def caveats
    "A formula can't depend on fonts. Run `brickbook doctor` for the casks to install."
  end

  test do
    system bin/"brickbook", "init"
    assert_path_exists testpath/"brickbook.json"
  end
end
