from datetime import UTC, datetime

from fastapi import BackgroundTasks, FastAPI
from sqlmodel import Field, Session, SQLModel, create_engine

from coldroom import alarms, settings


class Reading(SQLModel, table=True):
    id: int | None = Field(default=None, primary_key=True)
    fridge: str = Field(index=True)
    celsius: float
    at: datetime


engine = create_engine(settings.DATABASE_URL)
SQLModel.metadata.create_all(engine)
app = FastAPI()


@app.get("/health")
def health():
    return {"status": "ok"}


@app.post("/fridges/{fridge}/readings", status_code=201)
def record(fridge: str, celsius: float, tasks: BackgroundTasks):
    with Session(engine) as session:
        session.add(Reading(fridge=fridge, celsius=celsius, at=datetime.now(UTC)))
        session.commit()
    print("reading", fridge, celsius)
    if not alarms.is_safe(celsius):
        print("ALARM", fridge)
        tasks.add_task(alarms.send_alarm, fridge, celsius)
