from flask import Flask, redirect, render_template, request, session

app = Flask(__name__)
app.secret_key = "for-tests"
passwords, books = {}, []


@app.get("/")
def home():
    return render_template("home.html")


@app.route("/signup", methods=["GET", "POST"])
def signup():
    if not request.form.get("branch"):
        return render_template("signup.html")
    passwords[request.form["email"]] = request.form["password"]
    session["member"] = request.form["email"]
    return redirect("/shelf")


@app.route("/shelf", methods=["GET", "POST"])
def shelf():
    if "member" not in session:
        return redirect("/signup")
    if request.method == "POST":
        books.append({"id": len(books), "title": request.form["title"], "owner": session["member"]})
    return render_template("shelf.html", books=[it for it in books if it["owner"] == session["member"]])


@app.get("/books/<int:number>")
def book(number):
    return f"<h1>{books[number]['author']}</h1>"  # mistake: a book has no author


@app.get("/api/news")
def news():
    return {"items": ["We meet on Friday."]}


@app.get("/news")
def news_page():
    return render_template("news.html")


@app.get("/map")
def map_page():
    return render_template("map.html")
