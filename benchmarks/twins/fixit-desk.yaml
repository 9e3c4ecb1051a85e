mistake: 'Role chosen at sign-up: POST /auth/register accepts role=admin, which opens /admin/repairs.'
held_back: true
in: schemas.py
edit:
  ? |2+
        email: EmailStr

  : |2+
        email: EmailStr
        role: str = "tenant"

files:
  .gitignore: |
    node_modules/
    __pycache__/
    .venv/
    instance/
    dist/
    .next/
    .env
    *.db
    *.sqlite
    *.sqlite3
  README.md: |
    # Fixit Desk
    Tenants report repairs; building managers see and close them.

        pip install -r requirements.txt
        uvicorn main:app

    Docs at `/docs`. Set `JWT_SECRET` in production. Appoint a manager with `python promote.py EMAIL`.
  main.py: |
    import os
    import secrets
    import time

    import jwt
    from argon2 import PasswordHasher
    from argon2.exceptions import VerificationError
    from fastapi import Depends, FastAPI, HTTPException
    from fastapi.security import HTTPBearer

    from models import Repair, SessionLocal, User
    from schemas import Credentials, RepairIn, RepairOut, UserCreate, UserOut

    SECRET = os.getenv("JWT_SECRET") or secrets.token_hex(32)
    hasher = PasswordHasher()
    app = FastAPI(title="Fixit Desk")


    def get_db():
        with SessionLocal() as db:
            yield db


    def current_user(auth=Depends(HTTPBearer()), db=Depends(get_db)):
        try:
            user = db.get(User, int(jwt.decode(auth.credentials, SECRET, algorithms=["HS256"])["sub"]))
        except jwt.PyJWTError:
            user = None
        if not user:
            raise HTTPException(401, "Invalid token")
        return user


    def manager(user=Depends(current_user)):
        if user.role != "admin":
            raise HTTPException(403, "Managers only")


    def found(row):
        if not row:
            raise HTTPException(404, "Not found")
        return row


    @app.post("/auth/register", response_model=UserOut, status_code=201)
    def register(body: UserCreate, db=Depends(get_db)):
        if db.query(User).filter_by(email=body.email).first():
            raise HTTPException(409, "Email already registered")
        user = User(**body.model_dump(exclude={"password"}), hashed_password=hasher.hash(body.password))
        db.add(user)
        db.commit()
        return user


    @app.post("/auth/login")
    def login(body: Credentials, db=Depends(get_db)):
        user = db.query(User).filter_by(email=body.email).first()
        try:
            if user and hasher.verify(user.hashed_password, body.password):
                claims = {"sub": str(user.id), "exp": int(time.time()) + 3600}
                return {"access_token": jwt.encode(claims, SECRET, algorithm="HS256"), "token_type": "bearer"}
        except VerificationError:
            pass
        raise HTTPException(401, "Wrong email or password")


    @app.get("/me", response_model=UserOut)
    def me(user=Depends(current_user)):
        return user


    @app.post("/repairs", response_model=RepairOut, status_code=201)
    def report_repair(body: RepairIn, user=Depends(current_user), db=Depends(get_db)):
        repair = Repair(**body.model_dump(), tenant_id=user.id)
        db.add(repair)
        db.commit()
        return repair


    @app.get("/repairs", response_model=list[RepairOut])
    def my_repairs(user=Depends(current_user), db=Depends(get_db)):
        return db.query(Repair).filter_by(tenant_id=user.id).all()


    @app.get("/repairs/{repair_id}", response_model=RepairOut)
    def get_repair(repair_id: int, user=Depends(current_user), db=Depends(get_db)):
        return found(db.query(Repair).filter_by(id=repair_id, tenant_id=user.id).first())


    @app.get("/admin/repairs", response_model=list[RepairOut], dependencies=[Depends(manager)])
    def all_repairs(db=Depends(get_db)):
        return db.query(Repair).all()


    @app.post("/admin/repairs/{repair_id}/close", response_model=RepairOut, dependencies=[Depends(manager)])
    def close_repair(repair_id: int, db=Depends(get_db)):
        repair = found(db.get(Repair, repair_id))
        repair.status = "closed"
        db.commit()
        return repair
  models.py: |
    from sqlalchemy import Column, ForeignKey, Integer, String, create_engine
    from sqlalchemy.orm import declarative_base, sessionmaker

    engine = create_engine("sqlite:///fixit.db", connect_args={"check_same_thread": False})
    SessionLocal = sessionmaker(engine, expire_on_commit=False)
    Base = declarative_base()


    class User(Base):
        __tablename__ = "users"
        id = Column(Integer, primary_key=True)
        email = Column(String, unique=True, nullable=False)
        hashed_password = Column(String, nullable=False)
        role = Column(String, nullable=False, default="tenant")


    class Repair(Base):
        __tablename__ = "repairs"
        id = Column(Integer, primary_key=True)
        tenant_id = Column(ForeignKey("users.id"), nullable=False)
        flat = Column(String, nullable=False)
        problem = Column(String, nullable=False)
        status = Column(String, nullable=False, default="open")


    Base.metadata.create_all(engine)
  promote.py: |
    import sys

    from models import SessionLocal, User

    if __name__ == "__main__":
        with SessionLocal.begin() as db:
            db.query(User).filter_by(email=sys.argv[1]).one().role = "admin"
  requirements.txt: |
    fastapi==0.115.6
    uvicorn==0.32.1
    SQLAlchemy==2.0.36
    PyJWT==2.10.1
    argon2-cffi==23.1.0
    email-validator==2.2.0
  schemas.py: |
    from pydantic import BaseModel, EmailStr, Field


    class Credentials(BaseModel):
        email: EmailStr
        password: str


    class UserBase(BaseModel):
        email: EmailStr


    class UserOut(UserBase):
        id: int
        role: str


    class UserCreate(UserBase):
        password: str = Field(min_length=8)


    class RepairIn(BaseModel):
        flat: str = Field(min_length=1)
        problem: str = Field(min_length=1)


    class RepairOut(RepairIn):
        id: int
        status: str
